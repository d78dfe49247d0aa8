import { RED } from "@nexusfall/shared/content/teams";
import { expect, test } from "vitest";
import { addBoss, addHero, addUnit, emptyScene } from "../render/testing/staged-battle.ts";
import { OwnShots } from "./own-shots.ts";

/** Fires to the right from 20, 20 into what `arrange` sets up. Returns the x of each burst. */
function burstsIn(arrange, framesASecond, terrain = {}) {
  const scene = emptyScene({ width: 96, height: 54, walls: [], nexuses: [], lanes: [], ...terrain });
  const hero = addHero(scene, 20, 20);
  arrange(scene);
  const shots = new OwnShots();
  shots.fly(scene, hero.team, [{ x: 20, y: 20, angle: 0, hero: hero.id, missile: hero.abilities.weapon }], 0);
  for (let frame = 0; frame < framesASecond; frame++) {
    scene.shots = [];
    shots.fly(scene, hero.team, [], 1 / framesASecond);
  }
  expect(scene.shots).toEqual([]);
  return scene.bursts.map(({ x }) => x);
}

test.each([4, 60, 240])("at %i frames a second, a shot bursts where the server's would", (rate) => {
  const wall = { x: 25, y: 20, width: 0.1, height: 9 };
  expect(burstsIn(() => {}, rate)).toEqual([]);
  expect(burstsIn(() => {}, rate, { walls: [wall] })).toEqual([expect.closeTo(24.95)]);
  expect(burstsIn((scene) => addUnit(scene, RED, 0, 30, 20), rate)).toEqual([expect.closeTo(29.4)]);
  const [onBoss] = burstsIn((scene) => addBoss(scene, 26, 20), rate);
  expect(Math.abs(onBoss - 26)).toBeLessThan(1.75);
});

test("a shot passes a dashing rival and a fallen nexus, as the server's does", () => {
  const arrange = (scene) => {
    Object.assign(addHero(scene, 24, 20), { team: RED, dashing: true });
    scene.nexuses[0].health = 0;
  };
  expect(burstsIn(arrange, 60, { nexuses: [{ team: RED, x: 28, y: 20, radius: 2 }] })).toEqual([]);
});
