import { execSync } from "node:child_process";

export const GAME_DIST = process.env.GAME_DIST ?? "dist";

/** Builds the game once for all browser tests, unless `GAME_DIST` names a folder that is already built. */
export function setup() {
  if (!process.env.GAME_DIST) execSync("npm run build");
}
