import { DEFAULT_TUNING } from "@nexusfall/shared/content/boss";
import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { PROP_KIND_NAMES } from "@nexusfall/shared/content/props";
import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { Random } from "@nexusfall/shared/math/random";
import type { Scenario } from "../../server/scenario/parse.ts";
import { mutateText, mutateValue } from "../../server/scenario/testing/mutate.ts";
import { patternNamesOf } from "../../server/sim/bosses/definitions.ts";

/** Small, with every field, and any kind of each thing. */
export function soundScenario(random: Random): Required<Scenario> {
  const kind = random.pick(BOSS_NAMES);
  const invulnerable = false;
  return {
    seed: 1,
    seconds: 60,
    tickRate: 30,
    steering: "context",
    arena: { width: 40, height: 24 },
    walls: [
      { x: 20, y: 4, width: 2, height: 6 },
      { x: 12, y: 12, width: 2, height: 6, from: 0.05, until: 0.5 },
    ],
    nexuses: [{ team: "red", x: 35, y: 12, radius: 2, invulnerable }],
    units: TEAM_NAMES.map((team, side) => ({
      team,
      kind: random.pick(UNIT_KINDS).name,
      x: 10 + 5 * side,
      y: 12,
      rows: 3,
      columns: 2,
      spacing: 1,
      hold: team === "red",
      invulnerable,
    })),
    heroes: [
      { team: "blue", class: random.pick(CLASS_NAMES), x: 8, y: 18, path: [{ x: 30, y: 18 }], invulnerable },
    ],
    props: PROP_KIND_NAMES.map((kind, place) => ({ kind, x: 9 + 2 * place, y: 17, vx: 10, vy: -30 })),
    boss: {
      kind,
      x: 25,
      y: 18,
      patterns: [random.pick(patternNamesOf(kind))],
      stage: 1,
      tuning: DEFAULT_TUNING,
      invulnerable,
    },
  };
}

export function badScenarioFile(random: Random): Uint8Array {
  const sound = soundScenario(random);
  const text =
    random.next() < 0.3
      ? mutateText(JSON.stringify(sound, null, 1), random)
      : JSON.stringify(mutateValue(sound, random));
  const bytes = Buffer.from(text);
  if (random.next() < 0.05) bytes[random.below(bytes.length)] = random.below(256);
  return bytes;
}
