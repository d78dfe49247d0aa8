import { format } from "node:util";
import { REFUSALS } from "@nexusfall/shared/protocol/refusals";
import { type Level, type Logger, pino } from "pino";
import type { Settings } from "./settings.ts";

export function createLog(settings: Settings): Logger {
  return pino({
    level: settings.LOG_LEVEL,
    base: { process: settings.PROCESS_NAME },
    timestamp: pino.stdTimeFunctions.isoTime,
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
