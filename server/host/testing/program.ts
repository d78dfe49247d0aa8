import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFailed, onTestFinished, test } from "vitest";

/** On Windows, any signal ends a process at once. */
export const testWithSignals = test.skipIf(process.platform === "win32");

/** A child process that ends with the test. */
export class Program {
  output = "";
  readonly child: ChildProcess;
  /** Resolves to the exit status. */
  readonly ended: Promise<number | null>;

  constructor(command: string, args: string[], { env, cwd }: SpawnOptions = {}) {
    this.child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env } });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.on("data", (text) => {
        this.output += text;
      });
    }
    this.ended = once(this.child, "close").then(([status]) => status);
    onTestFinished(() => this.kill());
    onTestFailed(async () =>
      console.error(`${command} ended with ${await this.ended}:\n${this.output.slice(-3000)}`),
    );
  }

  async prints(pattern: RegExp): Promise<RegExpMatchArray> {
    const gone = this.ended.then(() =>
      Promise.reject(new Error(`It ended without ${pattern}:\n${this.output}`)),
    );
    gone.catch(() => {});
    const deadline = Date.now() + 20_000;
    for (;;) {
      const match = this.output.match(pattern);
      if (match) return match;
      if (Date.now() > deadline) throw new Error(`It has not printed ${pattern}:\n${this.output}`);
      await Promise.race([gone, new Promise((resolve) => setTimeout(resolve, 20))]);
    }
  }

  async kill() {
    this.child.kill("SIGKILL");
    await this.ended;
  }
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "nexusfall-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
