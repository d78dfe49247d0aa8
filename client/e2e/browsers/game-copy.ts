import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { GAME_DIST } from "../testing/build.ts";

/** Copies the built game with its scripts and its page edited, and gives the copy's folder. */
export function copyGame(edit: (text: string, name: string) => string): string {
  const folder = mkdtempSync(join(tmpdir(), "nexusfall-copy-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // The compressed files would be served instead of the edited ones.
  cpSync(GAME_DIST, folder, { recursive: true, filter: (path) => !/\.(br|gz)$/.test(path) });
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (/\.(js|html)$/.test(name)) writeFileSync(path, edit(readFileSync(path, "utf8"), name));
  }
  return folder;
}
