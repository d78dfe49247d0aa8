import { BOSS_KINDS } from "@nexusfall/shared/content/bosses/kinds";
import { HAZARD_KINDS } from "@nexusfall/shared/content/hazards";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { loadoutOf } from "@nexusfall/shared/content/heroes/loadout";
import { MISSILES } from "@nexusfall/shared/content/heroes/missiles";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { PROP_KINDS } from "@nexusfall/shared/content/props";
import { STONE, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import { CROWD_CODING, type Header, rulesForm } from "@nexusfall/shared/recording/header";
import { scales } from "@nexusfall/shared/recording/tables";

/** Parsing leaves out what playback has no use for, and fails at once on content that a reader would refuse. */
const RULES = rulesForm.parse({
  units: UNIT_KINDS,
  stoneSeconds: STONE.seconds,
  props: PROP_KINDS,
  bosses: BOSS_KINDS,
  hazards: HAZARD_KINDS,
  classes: Object.fromEntries(CLASS_NAMES.map((name, id) => [name, loadoutOf(id)])),
  missiles: MISSILES,
});
const SCALES = scales();

export function headerOf(state: MatchState, id: string, roomId: string): Header {
  const { mode, size, arena, difficulty, width, height } = state;
  return {
    id,
    roomId: state.private ? undefined : roomId,
    startedAt: new Date().toISOString(),
    mode,
    size,
    arena,
    difficulty,
    boss: state.bossName,
    tickRate: TICK_RATE,
    crowdCoding: CROWD_CODING,
    terrain: {
      width,
      height,
      walls: state.walls.toJSON(),
      timedWalls: state.timedWalls.toJSON(),
      waters: state.waters.toJSON(),
      lanes: state.lanes.toJSON(),
    },
    rules: RULES,
    scales: SCALES,
  };
}
