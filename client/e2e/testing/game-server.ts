import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { freePorts } from "../../../integration/testing/free-ports.ts";
import { GAME_DIST } from "./build.ts";

/** Browsers that draw in software load the machine, and the server would turn matches away. */
const NEVER_BUSY = { MAX_BUSY_PERCENT: "100" };
const SAME_SEEDS = new URL("../../../server/rooms/testing/same-seeds.mjs", import.meta.url).href;

/** The built server, as a process of its own. */
export class GameServer {
  private constructor(
    readonly url: string,
    readonly process: ChildProcess,
  ) {}

  /** `settings` are environment variables, and `command` is what Node is given to run. */
  static async start(settings: Record<string, string> = {}, command = [join(GAME_DIST, "nexusfall.js")]) {
    const port = settings.PORT ?? (await freePorts(1))[0];
    const data = mkdtempSync(join(tmpdir(), "nexusfall-"));
    const child = spawn(process.execPath, ["--import", SAME_SEEDS, ...command], {
      env: {
        ...process.env,
        NODE_ENV: "production",
        PORT: String(port),
        BIND_ADDRESS: "127.0.0.1",
        DATA_DIR: data,
        ...NEVER_BUSY,
        ...settings,
      },
      stdio: ["ignore", "ignore", "inherit"],
    });
    child.once("exit", () => rmSync(data, { recursive: true }));
    const server = new GameServer(`http://127.0.0.1:${port}`, child);
    try {
      await vi.waitFor(() => fetch(`${server.url}/healthz`), { timeout: 30_000 });
    } catch (error) {
      await server.kill();
      throw error;
    }
    return server;
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }
}
