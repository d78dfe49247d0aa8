import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Span } from "../../load/reading.ts";
import type { ServerUnderTest } from "../../load/server-under-test.ts";

/** It goes with this process. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "nexusfall-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function spanOf(server: ServerUnderTest, seconds: number): Promise<Span> {
  const before = await server.read();
  await sleep(1000 * seconds);
  return (await server.read()).since(before);
}

/** Whether a part of a benchmark is to run: it is named by a flag, or none is. */
export function isAsked(part: string): boolean {
  const flags = process.argv.slice(2);
  return flags.length === 0 || flags.includes(`--${part}`);
}
