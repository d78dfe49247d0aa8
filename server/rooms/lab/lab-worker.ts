import { constants, getPriority, setPriority } from "node:os";
import { scheduler } from "../scheduler.ts";
import { type LabCommand, LabSession, type LabTick } from "./lab-session.ts";

export type ToWorker = { roomId: string; order: "open" | "close" | LabCommand };
export type FromWorker = { roomId: string } & ({ tick: LabTick; lateMs: number } | { error: unknown });

/** The child process's program: runs its parent's Labs until the parent lets go. */
export function runLabWorker(): void {
  const labs = new Map<string, { session: LabSession; stop(): void }>();
  const send = (message: FromWorker): void => void process.send?.(message, () => {});

  function open(roomId: string): void {
    const session = new LabSession();
    const stop = scheduler.add((lateMs) => {
      try {
        send({ roomId, tick: session.tick(), lateMs });
      } catch (error) {
        close(roomId);
        send({ roomId, error });
      }
    });
    labs.set(roomId, { session, stop });
  }

  function close(roomId: string): void {
    labs.get(roomId)?.stop();
    labs.get(roomId)?.session.close();
    labs.delete(roomId);
  }

  // The larger is the lower, and a process may not raise its own.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  process.on("message", ({ roomId, order }: ToWorker) => {
    if (order === "open") open(roomId);
    else if (order === "close") close(roomId);
    else labs.get(roomId)?.session.receive(order);
  });
  // A terminal signals the whole group, and it is the parent that says goodbye to visitors.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  process.on("disconnect", () => process.exit());
}
