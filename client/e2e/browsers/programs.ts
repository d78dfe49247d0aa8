import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export class NotInstalled extends Error {}

/** The path of the first of `names` that is on PATH. */
export function findProgram(names: string[], debianPackage: string): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new NotInstalled(`${names[0]} is not on PATH. On Debian: apt install ${debianPackage}`);
  return found;
}
