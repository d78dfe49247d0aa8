import { createHash } from "node:crypto";
import { wrapAngle } from "@nexusfall/shared/math/angle";
import { shapeOf } from "@nexusfall/shared/motion/hazards";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import type { Scene } from "../../client/net/scene.ts";

type Drawn = Omit<Scene, "round" | "jumped" | "pace">;

const COLUMNS = ["alive", "generation", "team", "kind", "x", "y", "facing", "health", "state"] as const;

const texts = new WeakMap<object, string>();

/** For what is large, exact and seldom new. */
function textOf(figures: object): string {
  if (!texts.has(figures)) texts.set(figures, JSON.stringify(figures));
  return texts.get(figures) as string;
}

function crowdOf(units: Drawn["units"]): string {
  const hash = createHash("md5");
  const ids = Array.from({ length: units.slots }, (_, id) => id).filter((id) => units.alive[id]);
  const values = new Float32Array(ids);
  hash.update(values);
  for (const name of COLUMNS) hash.update(values.map((id) => units[name][id]));
  return hash.digest("hex");
}

/** A copy of all that is drawn of a scene. */
export function seenIn(scene: Drawn): object {
  const { units, terrain, heroes, boss, hazards, time, shots, fired, bursts, rules, stones, ...rest } = scene;
  // A replay knows sooner how far a shot will fly, and has them in another order.
  const flying = (list: Drawn["shots"]): object[] =>
    list
      .map(({ reach: _, ...shot }) => ({ ...shot, missile: textOf(shot.missile) }))
      .sort((a, b) => a.hero - b.hero);
  return {
    ...rest,
    time,
    terrain: { ...terrain, nexuses: null },
    rules: [textOf(rules.units), rules.stoneSeconds],
    units: crowdOf(units),
    // Between two ticks, an aim that turns right about may go either way round. So it is read from the state.
    heroes: heroes.map(({ aim: _, stats, abilities, perks, ...hero }) => ({
      ...hero,
      loadout: [stats, abilities, perks].map(textOf),
    })),
    boss: boss && { ...boss, kind: boss.kind.name, radius: boss.kind.radius },
    hazards: hazards.map((hazard) => ({
      name: hazard.kind.name,
      centres: hazard.kind.parts.map((part) => shapeOf(part).centres(hazard, part, time)),
    })),
    shots: flying(shots),
    fired: flying(fired),
    bursts: flying(bursts),
    stones: stones.filter((stone) => stone.time + rules.stoneSeconds > time),
  };
}

/** A copy of what a spectator's HUD reads. */
export function readIn(state: MatchState): object {
  const { mode, size, phase, winner, suddenDeath, bossName, bossWakesAt, twist, wave } = state;
  return {
    ...{ mode, size, phase, winner, suddenDeath, bossName, bossWakesAt, twist, wave },
    armies: [...state.armies, ...state.might],
    heroes: state.heroes.map(({ aim }) => ({ aim })),
    exposure: state.boss?.exposure,
    players: [...state.players.values()].map(({ name, heroId, connected }) => ({ name, heroId, connected })),
    scores: state.heroes.map(({ kills, deaths, bossDamage, nexusDamage, level, build }) =>
      [kills, deaths, bossDamage, nexusDamage, level, ...build].join(),
    ),
  };
}

/** Notes the greatest difference at each path, such as `heroes.x`. Any but one between numbers is infinite. */
export function noteErrors(live: unknown, replayed: unknown, errors: Map<string, number>, path = ""): void {
  const note = (error: number): void => void errors.set(path, Math.max(errors.get(path) ?? 0, error));
  if (live === replayed) note(0);
  else if (typeof live === "number" && typeof replayed === "number")
    note(Math.abs(/(aim|angle)$/.test(path) ? wrapAngle(live - replayed) : live - replayed));
  else if (!live || !replayed || typeof live !== "object" || typeof replayed !== "object") note(Infinity);
  else {
    for (const key of new Set([...Object.keys(live), ...Object.keys(replayed)])) {
      const inner = Array.isArray(live) ? path : `${path && `${path}.`}${key}`;
      noteErrors(Reflect.get(live, key), Reflect.get(replayed, key), errors, inner);
    }
  }
}
