import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { runSim } from "./sim-command.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "nexusfall-sim-"));
afterAll(() => rmSync(folder, { recursive: true }));

function startSim(content: string, ...options: string[]) {
  writeFileSync(join(folder, "my scenario.json"), content);
  const args = ["--prefix", ROOT, "run", "-s", "sim", "--", "my scenario.json", ...options];
  return spawn("npm", args, { cwd: folder });
}

test("a file saved on Windows runs from the folder where the command was typed", async () => {
  const sim = startSim('\ufeff{\r\n  "seconds": 1\r\n}\r\n');
  const [output, errors, [status]] = await Promise.all([
    text(sim.stdout),
    text(sim.stderr),
    once(sim, "exit"),
  ]);
  expect([JSON.parse(output).summary.ticks, errors, status]).toEqual([30, "", 0]);
});

test("it stops quietly when its reader does", async () => {
  const units = [{ team: "blue", x: 48, y: 27, rows: 40, columns: 80 }];
  const sim = startSim(JSON.stringify({ seconds: 3600, tickRate: 120, units }), "--trace");
  sim.stdout.once("data", () => sim.stdout.destroy());
  expect(await Promise.all([text(sim.stderr), once(sim, "exit")])).toEqual(["", [0, null]]);
});

test.each([
  [["bad.json"], "bad.json: sconds: unknown field"],
  [["wide.json"], "wide.json: the file is not UTF-8 text"],
  [["missing.json"], "missing.json: cannot be read: no such file or directory"],
  [["."], "cannot be read: illegal operation on a directory"],
  [["bad.json", "--trac"], "Unknown option '--trac'"],
  [[], "Name one scenario file"],
])("%j gets status 1 and the cause", async (args, cause) => {
  writeFileSync(join(folder, "bad.json"), '{ "sconds": 1 }');
  writeFileSync(join(folder, "wide.json"), "\ufeff{}", "utf16le");
  const complain = vi.spyOn(console, "error").mockImplementation(() => {});
  expect(await runSim(args, folder)).toBe(1);
  expect(complain).toHaveBeenLastCalledWith(expect.stringContaining(cause));
  complain.mockRestore();
});
