import { DRAGON_BARRAGES } from "@nexusfall/shared/content/bosses/dragon";
import { isUnderWay } from "@nexusfall/shared/motion/hazards";
import { expect, test } from "vitest";
import { CueReader } from "./cues.ts";
import { addBoss, addDeployable, addHero, emptyScene, volley } from "./testing/staged-battle.ts";

function setUp() {
  const scene = emptyScene();
  const hero = addHero(scene, 30, 20);
  const boss = addBoss(scene, 40, 20);
  const reader = new CueReader();
  const read = () => reader.read(scene).map((cue) => cue.kind);
  read();
  return { scene, hero, boss, read };
}

test("each change is cued once", () => {
  const { scene, hero, boss, read } = setUp();
  Object.assign(hero, { dashing: true, health: 0.5 });
  Object.assign(boss, { phase: "hold", health: 0.9 });
  scene.nexuses[0].health = 0.9;
  expect(read().sort()).toEqual(["bossHurt", "dash", "heroHurt", "nexusHurt", "windUp"]);
  expect(read()).toEqual([]);
});

test("a shield, a leap and a pillar's end are cued as they happen", () => {
  const { scene, hero, read } = setUp();
  addDeployable(scene, hero, "pillar", hero, 1);
  addDeployable(scene, hero, "fire", hero, 1);
  Object.assign(hero, { shieldLeft: 2, leapLeft: 0.6 });
  expect(read().sort()).toEqual(["leapt", "shieldRaised"]);
  scene.deployables = [];
  expect(read()).toEqual(["crumbled"]);
  expect(read()).toEqual([]);
});

test("the player's own landing is cued as it is drawn, and not again when the server tells of it", () => {
  const { scene, hero, read } = setUp();
  scene.self = Object.assign(hero, { leapLeft: 0.1 });
  read();
  hero.leapLeft = 0;
  expect(read()).toEqual(["leapLanded"]);
  scene.events = [{ kind: "leapLanded", x: 0, y: 0, team: 0, hero: hero.id }];
  expect(read()).toEqual([]);
  scene.self = null;
  expect(read()).toEqual(["leapLanded"]);
});

test("a gate warns three seconds before each shutting", () => {
  const { scene, read } = setUp();
  scene.terrain = {
    ...scene.terrain,
    timedWalls: [{ x: 5, y: 5, width: 2, height: 8, from: 10, until: 14, period: 20 }],
  };
  const heard = [];
  for (scene.time = 0.5; scene.time < 36; scene.time += 0.5)
    heard.push(...read().map((kind) => `${kind} ${scene.time}`));
  expect(heard).toEqual([
    "gateWarned 7",
    "gateShut 10",
    "gateOpened 14",
    "gateWarned 27",
    "gateShut 30",
    "gateOpened 34",
  ]);
});

test("a volley is cued when its time comes, not when it arrives", () => {
  const { scene, read } = setUp();
  const fired = volley(DRAGON_BARRAGES[0], { x: 0, y: 0 }, 0, 0.15);
  const frames = [0.1, 0.2, 0.3].map((time) => {
    scene.time = time;
    scene.hazards = isUnderWay(fired, time) ? [fired] : [];
    return read();
  });
  expect(frames).toEqual([[], ["volley"], []]);
});

test.for([{ jumped: true }, { round: 2 }])("what changed across a cut (%o) did not just happen", (cut) => {
  const { scene, hero, read } = setUp();
  hero.health = 0.2;
  Object.assign(scene, cut);
  expect(read()).toEqual([]);
});
