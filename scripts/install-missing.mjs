// Runs `npm ci` if a dependency is missing or not at its locked version. Plain JavaScript: it runs before any is there.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

// The versions that `engines` names. On others, npm silently leaves out the bundler's native part.
const [major, minor] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Nexusfall needs Node 22.12 or later, or 20.19 or a later 20. This is ${process.versions.node}.`,
  );
  process.exit(1);
}

const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};

const installed = packagesIn("node_modules/.package-lock.json");
const missing = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) =>
    path.includes("node_modules/") &&
    !optional &&
    !(path in installed && installed[path].version === version),
);

// As after an install by such a version. In a process of its own, so that no file stays locked on Windows.
const bundlerFails = () => spawnSync(process.execPath, ["-e", 'import("rolldown")']).status !== 0;

if (missing || bundlerFails()) {
  console.error("Installing dependencies...");
  // `npm install --global <git URL>` runs this too, and hands down its own place to install.
  const install =
    "npm ci --no-global --prefix . --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error";
  // npm's report goes to stderr, so that a command's own output stays clean.
  process.exitCode = spawnSync(install, { shell: true, stdio: ["ignore", 2, 2] }).status ?? 1;
}
