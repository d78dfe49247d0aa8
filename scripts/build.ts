// Builds the server and the client: `npm run build [-- --out <folder>]`.

import { createHash } from "node:crypto";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs, promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { build } from "vite";
import { LANGUAGES } from "../client/ui/text/languages.ts";
import { missingLines } from "../client/ui/text/missing-lines.ts";

const root = resolve(import.meta.dirname, "..");

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** A page and a server can play together if they were built from the same shared code. */
function buildId(): string {
  const hash = createHash("sha256");
  for (const file of filesIn(join(root, "shared"), /^(?!node_modules).*(?<!\.test)\.ts$/))
    hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}

async function checkLanguages(): Promise<void> {
  const english = await LANGUAGES.en.load();
  for (const { name, load } of Object.values(LANGUAGES)) {
    const missing = missingLines(english, await load());
    if (missing.length > 0) throw new Error(`${name} lacks these lines: ${missing.join(", ")}`);
  }
}

async function precompress(file: string): Promise<void> {
  const content = readFileSync(file);
  writeFileSync(`${file}.br`, await promisify(brotliCompress)(content));
  writeFileSync(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
}

async function buildWorkspace(name: string, outDir: string, emptyOutDir: boolean): Promise<void> {
  await build({
    configFile: join(root, name, "vite.config.ts"),
    logLevel: "warn",
    define: { __BUILD_ID__: JSON.stringify(id) },
    build: { outDir, emptyOutDir },
  });
}

const { values } = parseArgs({ options: { out: { type: "string", default: join(root, "dist") } } });
const out = resolve(values.out);
const id = buildId();
// Vite builds for whatever this says, and test runners set it.
process.env.NODE_ENV = "production";

await checkLanguages();
await buildWorkspace("server", out, false);
await buildWorkspace("client", join(out, "client"), true);
await Promise.all(filesIn(join(out, "client"), /\.(html|js|css|svg|json|webmanifest)$/).map(precompress));
// So that the folder runs wherever it is copied.
writeFileSync(join(out, "package.json"), '{ "type": "module" }\n');
chmodSync(join(out, "nexusfall.js"), 0o755);
console.log(`Built ${id} into ${out}`);
