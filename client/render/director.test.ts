import { ATTACKING, MOVING } from "@nexusfall/shared/content/units";
import { distance } from "@nexusfall/shared/math/vec";
import { expect, test } from "vitest";
import { Director } from "./director.ts";
import { addBoss, addHero, addUnit, emptyScene } from "./testing/staged-battle.ts";

const FRAME = { width: 46, height: 26 };
const NORTH_WEST = { x: 18, y: 10 };
const SOUTH_EAST = { x: 78, y: 42 };

function setUp() {
  const scene = emptyScene();
  const director = new Director();
  const gather = (count, { x, y }, state = ATTACKING) => {
    for (let unit = 0; unit < count; unit++) addUnit(scene, unit % 2, 0, x, y, state);
  };
  const watch = (seconds) => {
    for (let frame = 0; frame < seconds * 30; frame++) {
      director.focus(scene, FRAME, 1 / 30);
      scene.events = [];
    }
    return director.focus(scene, FRAME, 0);
  };
  return { scene, gather, watch };
}

test("with nothing to see it looks at the middle", () => {
  expect(distance(setUp().watch(5), { x: 48, y: 27 })).toBeLessThan(0.1);
});

test("a small fight is worth more than a large march", () => {
  const { gather, watch } = setUp();
  gather(500, NORTH_WEST, MOVING);
  gather(40, SOUTH_EAST);
  expect(distance(watch(3), SOUTH_EAST)).toBeLessThan(3);
});

test("it stays with its fight until another is clearly better", () => {
  const { gather, watch } = setUp();
  gather(50, NORTH_WEST);
  watch(3);
  gather(60, SOUTH_EAST);
  expect(distance(watch(3), NORTH_WEST)).toBeLessThan(3);
  gather(60, SOUTH_EAST);
  expect(distance(watch(3), SOUTH_EAST)).toBeLessThan(3);
});

test("the boss's duel is worth more than a skirmish", () => {
  const { scene, gather, watch } = setUp();
  gather(25, NORTH_WEST);
  addHero(scene, SOUTH_EAST.x, SOUTH_EAST.y);
  addBoss(scene, SOUTH_EAST.x - 7, SOUTH_EAST.y);
  expect(distance(watch(3), SOUTH_EAST)).toBeLessThan(3);
});

test("it turns to a nexus in danger, and back when nothing comes of it", () => {
  const { scene, gather, watch } = setUp();
  gather(50, SOUTH_EAST);
  watch(3);
  scene.events = [{ kind: "nexusInDanger", ...NORTH_WEST, team: 0, hero: -1 }];
  expect(distance(watch(2), NORTH_WEST)).toBeLessThan(3);
  expect(distance(watch(10), SOUTH_EAST)).toBeLessThan(3);
});
