import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { findProgram } from "./programs.ts";

/**
 * Opens an X screen in memory until the end of the test, and gives the whole environment for a browser on it.
 * WebKitGTK has no headless mode, and Firefox has no WebGL in its own.
 */
export async function openScreen(): Promise<Record<string, string>> {
  const args = ["-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"];
  const xvfb = spawn(findProgram(["Xvfb"], "xvfb"), args, { stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(xvfb, "exit");
  const home = mkdtempSync(join(tmpdir(), "nexusfall-browser-"));
  onTestFinished(async () => {
    xvfb.kill();
    await ended;
    rmSync(home, { recursive: true, force: true });
  });
  const [number] = await Promise.race([once(xvfb.stdout, "data"), ended]);
  if (!Buffer.isBuffer(number)) throw new Error(`Xvfb ended with status ${number}`);
  return { PATH: process.env.PATH, DISPLAY: `:${Number(`${number}`)}`, HOME: home, LANG: "C.UTF-8" };
}
