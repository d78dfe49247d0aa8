import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import type { FromWorker, ToWorker } from "./lab-worker.ts";

/** The command of `main.ts` that runs `runLabWorker`. */
export const LAB_WORKER_COMMAND = "lab-worker";
/** How long the process outlasts its last Lab, for a visitor who reloads. */
const IDLE_MILLISECONDS = 60_000;

function forkSelf(): ChildProcess {
  // A build is one file. The source needs its loader.
  const program = BUILD_ID ? import.meta.url : new URL("../../main.ts", import.meta.url);
  const execArgv = BUILD_ID ? [] : ["--import", pathToFileURL(createRequire(program).resolve("tsx")).href];
  return fork(fileURLToPath(program), [LAB_WORKER_COMMAND], {
    execArgv,
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
}

/**
 * Labs run in a child process of low priority. A visitor's scenario can make one step take a third of a second,
 * and no budget can interrupt a step.
 */
class LabProcess {
  private child: ChildProcess | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private readonly listeners = new Map<string, (message: FromWorker) => void>();

  open(roomId: string, listener: (message: FromWorker) => void): void {
    clearTimeout(this.idleTimer);
    this.child ??= this.start();
    this.listeners.set(roomId, listener);
    this.send({ roomId, order: "open" });
  }

  send(message: ToWorker): void {
    // A failure here means that the child has ended, which `start` reports.
    this.child?.send(message, () => {});
  }

  close(roomId: string): void {
    if (!this.listeners.delete(roomId)) return;
    this.send({ roomId, order: "close" });
    if (this.listeners.size === 0) this.idleTimer = setTimeout(() => this.stop(), IDLE_MILLISECONDS).unref();
  }

  private start(): ChildProcess {
    const child = forkSelf();
    const failAll = (error: unknown): void => {
      if (this.child !== child) return;
      this.child = undefined;
      for (const [roomId, listener] of this.listeners) listener({ roomId, error });
    };
    child.on("message", (message: FromWorker) => this.listeners.get(message.roomId)?.(message));
    child.on("error", failAll);
    child.on("exit", (status, signal) =>
      failAll(new Error(`The Labs' process ended with ${signal ?? status}.`)),
    );
    child.unref();
    child.channel?.unref();
    return child;
  }

  private stop(): void {
    const { child } = this;
    this.child = undefined;
    child?.kill("SIGKILL");
  }
}

export const labProcess = new LabProcess();
