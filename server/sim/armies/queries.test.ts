import { TEAMS } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { Random } from "@nexusfall/shared/math/random";
import { distanceToSegment } from "@nexusfall/shared/math/shapes";
import { MISS } from "@nexusfall/shared/math/sweep";
import { add, distance, lerpVec } from "@nexusfall/shared/math/vec";
import { expect, test } from "vitest";
import { World } from "../world.ts";
import { hurtUnitsIn } from "./damage.ts";
import { nearestUnit, sweepUnits } from "./queries.ts";
import { targetName } from "./targets.ts";
import { idsOf } from "./testing/battle.ts";

function scatteredWorld(random, hold) {
  const terrain = {
    width: random.between(20, 60),
    height: random.between(20, 60),
    walls: [],
    nexuses: [],
    lanes: [],
  };
  const world = new World({ seed: 1, tickRate: 30, terrain, steering: "context", unitCapacity: 300 });
  const point = () => ({
    x: random.between(-3, terrain.width + 3),
    y: random.between(-3, terrain.height + 3),
  });
  const spawn = () =>
    world.crowd.add({
      ...point(),
      team: random.pick(TEAMS),
      kind: random.below(3),
      hold,
      invulnerable: hold,
    });
  while (spawn() >= 0);
  return { world, point, spawn };
}

test.each([1, 2, 3, 4, 5])(
  "queries agree with brute force among moves, deaths and spawns (seed %i)",
  (seed) => {
    const random = new Random(seed);
    const { world, point, spawn } = scatteredWorld(random, false);
    const { crowd, units } = world;
    for (let round = 0; round < 150; round++) {
      random.pick([() => world.step(), spawn, spawn])();
      const team = random.pick(TEAMS);
      const area = { ...point(), radius: random.between(0, 9) };
      const away = (id) => distance(units.positionOf(id), area);
      const ids = idsOf(units).filter((id) => units.team[id] === team);
      const inside = ids.filter((id) => away(id) <= area.radius).sort((a, b) => away(a) - away(b));
      expect(crowd.alive[team]).toBe(ids.length);
      expect(new Set(crowd.agentsIn(area, team))).toEqual(new Set(inside));
      const nearest = nearestUnit(world, area, area.radius, team);
      expect(nearest ? distance(nearest, area) : null).toBe(inside.length > 0 ? away(inside[0]) : null);

      const to = add(area, { x: random.between(-6, 6), y: random.between(-6, 6) });
      const gapUpTo = (share) =>
        Math.min(
          ...ids.map(
            (id) =>
              distanceToSegment(units.positionOf(id), area, lerpVec(area, to, share)) -
              units.radius[id] -
              0.25,
          ),
        );
      const share = sweepUnits(world, area, to, 0.25, team);
      if (share === MISS) expect(gapUpTo(1)).toBeGreaterThan(0);
      else if (share === 0) expect(gapUpTo(0)).toBeLessThanOrEqual(0);
      else expect(gapUpTo(share)).toBeCloseTo(0, 6);

      const doomed = inside.filter((id) => units.health[id] <= 8).length;
      expect(hurtUnitsIn(world, area, team, 8)).toBe(doomed);
    }
  },
);

test.each([1, 2, 3])("every unit's target is the one that brute force finds (seed %i)", (seed) => {
  const { world } = scatteredWorld(new Random(seed), true);
  const { units } = world;
  world.step();
  for (const id of idsOf(units)) {
    const away = (other) => distance(units.positionOf(id), units.positionOf(other));
    const seen = idsOf(units).filter(
      (other) => units.team[other] !== units.team[id] && away(other) <= UNIT_KINDS[units.kind[id]].sight,
    );
    const target = targetName(world, id);
    expect(target === null ? Infinity : away(target)).toBe(Math.min(...seen.map(away)));
  }
});
