import { NOBODY } from "@nexusfall/shared/content/events";
import { OUTPOST } from "@nexusfall/shared/content/modes";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { MATCH_SIZES } from "@nexusfall/shared/content/waves";
import { expect, it } from "vitest";
import { field, run } from "../testing/field.ts";
import { contestOutposts, placeOutposts } from "./outposts.ts";
import { Reinforcements } from "./reinforcements.ts";

function withOutpost() {
  const { world, hero } = field(
    { lanes: [27, 45].map((y) => ({ x: 48, y, width: 60, height: 14 })) },
    { unitCapacity: 400 },
  );
  placeOutposts(world);
  const post = (team, count) =>
    Array.from({ length: count }, (_, index) =>
      world.crowd.add({ team, kind: 0, x: 45 + 6 * team, y: 25 + index, hold: true }),
    );
  return {
    world,
    hero,
    outpost: world.outposts[0],
    post,
    play: (seconds) => run(world, seconds, () => contestOutposts(world)),
  };
}

it("goes to the army that outnumbers the other there, and must be won back", () => {
  const { world, outpost, post, play } = withOutpost();
  const blue = post(BLUE, 2);
  post(RED, 1);
  play(2 * OUTPOST.seconds);
  expect(outpost).toMatchObject({ team: NOBODY, control: 0 });
  blue.push(...post(BLUE, 1));
  play(OUTPOST.seconds + 0.5);
  expect(outpost).toMatchObject({ team: BLUE, isContested: true });
  for (const id of blue) world.units.remove(id);
  const holders = [0.8, 0.4, 1].map((share) => play(share * OUTPOST.seconds) && outpost.team);
  expect(holders).toEqual([BLUE, NOBODY, RED]);
});

it.each([
  ["its side's", { team: BLUE }, 48],
  ["contested", { team: BLUE, isContested: true }, 20],
  ["the enemy's", { team: RED }, 20],
])("a fallen hero near one that is %s returns there or at home", (_, holding, x) => {
  const { world, hero, outpost } = withOutpost();
  Object.assign(outpost, holding);
  Object.assign(hero, { x: 60, health: 0 });
  while (hero.health === 0) world.step();
  expect(hero.x).toBe(x);
});

it("makes its lane's waves larger", () => {
  const { world, outpost } = withOutpost();
  outpost.team = BLUE;
  const side = new Reinforcements(BLUE, MATCH_SIZES.battle, world.terrain);
  side.sendWave(world, 1, 400);
  run(world, 5, () => side.march(world));
  const sent = [0, 1].map(
    (lane) => [...world.units.y].filter((y) => Math.abs(y - world.outposts[lane].y) < 9).length,
  );
  expect(sent).toEqual([Math.round(MATCH_SIZES.battle.wave * OUTPOST.waves), MATCH_SIZES.battle.wave]);
});
