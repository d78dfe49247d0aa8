import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Driver } from "./driver.ts";
import { copyGame } from "./game-copy.ts";

/** Runs in the page. The notes outlive a reload. */
function noteErrors() {
  const note = (text) =>
    sessionStorage.setItem("errors", `${sessionStorage.getItem("errors") ?? ""}${text}\n`);
  addEventListener("error", ({ message, filename, lineno }) => note(`${message} at ${filename}:${lineno}`));
  addEventListener("unhandledrejection", ({ reason }) => note(`Unhandled ${reason}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`Refused ${blockedURI}`));
}

/**
 * Gives the program of a game whose page notes its own errors from its first line on.
 * WebKit's driver can neither report errors nor add a script to a page.
 */
export function gameThatNotesErrors(): string {
  const folder = copyGame((text, name) =>
    name.endsWith(".html") ? text.replace("<script", '<script src="note-errors.js"></script><script') : text,
  );
  writeFileSync(join(folder, "client/note-errors.js"), `(${noteErrors})();`);
  return join(folder, "nexusfall.js");
}

export function pageErrors(tab: Driver): Promise<string> {
  return tab.evaluate(() => sessionStorage.getItem("errors") ?? "");
}
