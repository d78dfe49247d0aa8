// Runs `npm ci` if a dependency is missing or not at its locked version. Plain JavaScript: it runs before any is there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};

const installed = packagesIn("node_modules/.package-lock.json");
const missing = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) =>
    path.includes("node_modules/") &&
    !optional &&
    !(path in installed && installed[path].version === version),
);

if (missing) {
  console.error("Installing dependencies...");
  // `npm install --global <git URL>` runs this too, and hands down its own place to install.
  const install =
    "npm ci --no-global --prefix . --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error";
  // npm's report goes to stderr, so that a command's own output stays clean.
  process.exitCode = spawnSync(install, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
}
