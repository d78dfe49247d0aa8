import { ARENA_NAMES, DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { Climate } from "./climate.ts";
import { fileForEach } from "./file-for-each.ts";

const CLIMATES = fileForEach(
  ARENA_NAMES,
  "climates",
  import.meta.glob<Climate>("./climates/*.ts", { eager: true, import: "climate" }),
);

export function climateOf({ arena = DEFAULT_SETUP.arena }: Terrain): Climate {
  return CLIMATES[arena];
}

/** A terrain has one liquid, and water comes first. */
export function hasLava(terrain: Terrain): boolean {
  return climateOf(terrain).isVolcanic === true && !terrain.waters?.length;
}
