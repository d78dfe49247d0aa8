import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { Reading } from "./reading.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const MAX_ERRORS_PRINTED = 10;
const NO_LIMIT = "1000000";
/** All the load comes from one address, and may be meant to overload the process. */
const SETTINGS = {
  PORT: "0",
  METRICS_PORT: "0",
  BIND_ADDRESS: "127.0.0.1",
  MAX_BUSY_PERCENT: "100",
  MAX_CONNECTIONS_PER_ADDRESS: NO_LIMIT,
  MAX_JOINS_PER_MINUTE: NO_LIMIT,
  MAX_REQUESTS_PER_MINUTE: NO_LIMIT,
};

const NO_ROOM_LIMITS = { CAPACITY: NO_LIMIT, MAX_SPECTATORS: NO_LIMIT, MAX_ROOMS_PER_ADDRESS: NO_LIMIT };

export interface Holdings {
  /** The heap and the array buffers, after a collection. */
  liveBytes: number;
  residentBytes: number;
  peakResidentBytes: number;
  timers: number;
}

function crashed(status: number | null, signal: string | null): never {
  console.error(`The server ended by itself, with ${signal ?? `status ${status}`}.`);
  process.exit(1);
}

let folder: string | undefined;

function build(): string {
  const out = mkdtempSync(join(tmpdir(), "nexusfall-load-"));
  // Left alone, a signal would skip the exit handler.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  process.once("exit", () => rmSync(out, { recursive: true, force: true }));
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build.ts", "--out", out], { cwd: ROOT });
  return out;
}

/** A fresh build of the game, in a process of its own on loopback. */
export class ServerUnderTest {
  private constructor(
    private readonly child: ChildProcess,
    /** Its log's lines at the level of an error, the first of which are also printed. */
    readonly errors: string[],
    readonly url: string,
    private readonly metricsUrl: string,
  ) {}

  /** With `PROFILE_DIR` set, the server leaves a CPU profile there. */
  static async start({
    limitRooms = false,
    nodeFlags = [] as string[],
    settings = {},
  } = {}): Promise<ServerUnderTest> {
    folder ??= build();
    const { PROFILE_DIR } = process.env;
    const flags = [...nodeFlags, "--expose-gc", "--import", new URL("probe.mjs", import.meta.url).href];
    if (PROFILE_DIR) flags.push("--cpu-prof", `--cpu-prof-dir=${resolve(PROFILE_DIR)}`);
    const child = spawn(process.execPath, [...flags, "nexusfall.js"], {
      cwd: folder,
      env: { ...SETTINGS, ...(limitRooms ? {} : NO_ROOM_LIMITS), ...settings },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    child.once("exit", crashed);
    const errors: string[] = [];
    return new Promise((started) => {
      createInterface(child.stdout as Readable).on("line", (line) => {
        const { level, port, metricsPort } = JSON.parse(line);
        if (level === "error" && errors.push(line) <= MAX_ERRORS_PRINTED) console.error(line);
        if (!port) return;
        started(
          new ServerUnderTest(
            child,
            errors,
            `http://127.0.0.1:${port}`,
            `http://127.0.0.1:${metricsPort}/metrics`,
          ),
        );
      });
    });
  }

  get pid(): number {
    return this.child.pid as number;
  }

  async read(): Promise<Reading> {
    return new Reading(await (await fetch(this.metricsUrl)).text());
  }

  /** Pauses the server for a collection, so keep it out of any span that is timed. */
  holdings(): Promise<Holdings> {
    return this.ask("holdings");
  }

  /** Reachable objects, by class name. Pauses the server for seconds. */
  census(): Promise<Record<string, number | undefined>> {
    return this.ask("census");
  }

  async stop(): Promise<void> {
    this.child.off("exit", crashed).disconnect();
    await once(this.child, "exit");
  }

  async kill(): Promise<void> {
    this.child.off("exit", crashed).kill("SIGKILL");
    await once(this.child, "exit");
  }

  private async ask<Answer>(question: string): Promise<Answer> {
    this.child.send(question);
    return (await once(this.child, "message"))[0];
  }
}
