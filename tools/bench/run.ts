// Runs benchmarks one after another, each in a process of its own: `npm run bench [-- <name>... <--flag>...]`.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { build } from "vite";

const ENDING = ".bench.ts";
/** These time the game in their own process. They are bundled, as the server is: under tsx, V8 checks every typed array more slowly. */
const BUNDLED = ["obstacles", "crowd"];

async function bundled(file: string): Promise<string> {
  // As deep as the folders beside it, for the paths that they reckon from themselves.
  const outDir = join(import.meta.dirname, "dist");
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      ssr: file,
      outDir,
      target: "node20",
      rolldownOptions: { output: { entryFileNames: "bench.js", topLevelVar: false } },
    },
  });
  return join(outDir, "bench.js");
}

const benchmarks = new Map(
  readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith(ENDING))
    .map((file) => [basename(file, ENDING), join(import.meta.dirname, file)] as const),
);

const asked = process.argv.slice(2).filter((word) => !word.startsWith("--"));
const extra = process.argv.slice(2).filter((word) => word.startsWith("--"));
const unknown = asked.find((name) => !benchmarks.has(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${[...benchmarks.keys()].join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version} on ${cpus().length} cores (${process.arch})`);
for (const [name, file] of benchmarks) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n# ${name}\n`);
  const program = BUNDLED.includes(name) ? [await bundled(file)] : ["--import", "tsx", file];
  const { status } = spawnSync(process.execPath, ["--expose-gc", ...program, ...extra], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
