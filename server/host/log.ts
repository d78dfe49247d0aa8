import { createHash } from "node:crypto";
import { format } from "node:util";
import { REFUSALS } from "@nexusfall/shared/protocol/refusals";
import { type Level, type Logger, pino } from "pino";
import { PRIVATE_ID_LENGTH } from "../rooms/room-host.ts";
import type { Settings } from "./settings.ts";

/** Any word of its length that is not a constant's name. Colyseus quotes ids in its messages too. */
const PRIVATE_ID = new RegExp(`(?<![\\w-])(?![A-Z_]+(?![\\w-]))[\\w-]{${PRIVATE_ID_LENGTH}}(?![\\w-])`, "g");

/** The same for each mention of one match, so that its lines can still be followed. */
function labelFor(privateId: string): string {
  return `private-${createHash("sha256").update(privateId).digest("hex").slice(0, 8)}`;
}

export function createLog(settings: Settings): Logger {
  return pino({
    level: settings.LOG_LEVEL,
    base: { process: settings.PROCESS_NAME },
    timestamp: pino.stdTimeFunctions.isoTime,
    hooks: { streamWrite: (line) => line.replace(PRIVATE_ID, labelFor) },
    formatters: { level: (level) => ({ level }) },
  });
}

/** What Colyseus reports as trouble, and would flood the log with. */
const ROUTINE = new RegExp(
  [
    // Any visitor can cause these at will.
    "seat reservation expired",
    "Invalid WebSocket frame",
    "Max payload size",
    ...Object.keys(REFUSALS),
    // Repeated at each try while Redis is away, which we report once.
    "connection error",
  ].join("|"),
);

/** A console for Colyseus that writes to our log. */
export function colyseusLogger(log: Logger): Record<string, (...parts: unknown[]) => void> {
  const writeAt =
    (level: Level) =>
    (...parts: unknown[]): void => {
      const message = format(...parts);
      log[ROUTINE.test(message) ? "debug" : level]({ from: "colyseus" }, message);
    };
  return {
    trace: writeAt("debug"),
    debug: writeAt("debug"),
    info: writeAt("debug"),
    warn: writeAt("warn"),
    error: writeAt("error"),
  };
}
