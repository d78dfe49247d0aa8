import { TEAMS } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { Random } from "@nexusfall/shared/math/random";
import { distanceToSegment } from "@nexusfall/shared/math/shapes";
import { add, distance, lerpVec } from "@nexusfall/shared/math/vec";
import { expect, test } from "vitest";
import { World } from "../sim/world.ts";
import { idsOf } from "./testing/stage.ts";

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
  const recruit = () =>
    world.crowd.spawn({
      ...point(),
      team: random.pick(TEAMS),
      kind: random.below(3),
      hold,
      invulnerable: hold,
    });
  while (recruit() >= 0);
  return { world, point, recruit };
}

test.each([1, 2, 3, 4, 5])(
  "queries agree with brute force among moves, deaths and spawns (seed %i)",
  (seed) => {
    const random = new Random(seed);
    const { world, point, recruit } = scatteredWorld(random, false);
    const { crowd } = world;
    const { units } = crowd;
    for (let round = 0; round < 150; round++) {
      random.pick([() => world.step(), recruit, recruit])();
      const team = random.pick(TEAMS);
      const area = { ...point(), radius: random.between(0, 9) };
      const away = (id) => distance(units.positionOf(id), area);
      const ids = idsOf(units).filter((id) => units.team[id] === team);
      const inside = ids.filter((id) => away(id) <= area.radius).sort((a, b) => away(a) - away(b));
      expect(crowd.alive[team]).toBe(ids.length);
      expect(crowd.countIn(area, team)).toBe(inside.length);
      expect(away(crowd.nearest(area, area.radius, team))).toBe(away(inside[0] ?? -1));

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
      const share = crowd.firstHit(area, to, 0.25, team);
      if (share < 0) expect(gapUpTo(1)).toBeGreaterThan(0);
      else if (share === 0) expect(gapUpTo(0)).toBeLessThanOrEqual(0);
      else expect(gapUpTo(share)).toBeCloseTo(0, 6);

      const doomed = inside.filter((id) => units.health[id] <= 8).length;
      expect(crowd.hurtArea(area, team, 8)).toBe(doomed);
    }
  },
);

test.each([1, 2, 3])("every unit's target is the one that brute force finds (seed %i)", (seed) => {
  const { world } = scatteredWorld(new Random(seed), true);
  const { units } = world.crowd;
  world.step();
  for (const id of idsOf(units)) {
    const away = (other) => distance(units.positionOf(id), units.positionOf(other));
    const seen = idsOf(units).filter(
      (other) => units.team[other] !== units.team[id] && away(other) <= UNIT_KINDS[units.kind[id]].sight,
    );
    const target = world.crowd.targetOf(id);
    expect(target === null ? Infinity : away(target)).toBe(Math.min(...seen.map(away)));
  }
});
