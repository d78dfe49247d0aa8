// Runs benchmarks one after another, each in a process of its own: `npm run bench [-- <name>...]`.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";

const ENDING = ".bench.ts";

const benchmarks = new Map(
  readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith(ENDING))
    .map((file) => [basename(file, ENDING), join(import.meta.dirname, file)] as const),
);

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !benchmarks.has(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${[...benchmarks.keys()].join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} cores (${process.arch})`);
for (const [name, file] of benchmarks) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n# ${name}\n`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", "--import", "tsx", file], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
