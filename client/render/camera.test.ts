import { Random } from "@nexusfall/shared/math/random";
import { distanceToRect, type Rect } from "@nexusfall/shared/math/shapes";
import { add, distance, fromAngle } from "@nexusfall/shared/math/vec";
import { describe, expect, test } from "vitest";
import { Camera } from "./camera.ts";
import { addBoss, addHero, emptyScene, upgrade } from "./testing/staged-battle.ts";

const SCREENS = [
  [1280, 720],
  [667, 375],
  [3440, 1440],
  [1024, 768],
  [390, 844],
];

function setUp(mode, [width, height] = SCREENS[0], { playsFrom = null, calm = false } = {}) {
  const scene = emptyScene();
  const hero = addHero(scene, 30, 20);
  if (playsFrom !== null) Object.assign(scene, { self: hero, time: playsFrom });
  const camera = new Camera();
  camera.resize(width, height);
  camera.mode = mode;
  camera.update(scene, 0, calm);
  const run = (seconds, rate = 60) => {
    for (let frame = 0; frame < seconds * rate; frame++) {
      scene.time += 1 / rate;
      camera.update(scene, 1 / rate, calm);
    }
  };
  return { scene, hero, camera, run };
}

const OWN = { kind: "hero", id: 0 };
const ARENA = { x: 48, y: 27, width: 96, height: 54 };

function expectToContain(view: Rect, area: Rect) {
  expect(view.width / 2 - Math.abs(view.x - area.x)).toBeGreaterThan(area.width / 2 - 1e-6);
  expect(view.height / 2 - Math.abs(view.y - area.y)).toBeGreaterThan(area.height / 2 - 1e-6);
}

describe.for(SCREENS)("on a screen of %i x %i", (screen) => {
  test("36 x 20 u round a hero stay in view, through dashes and past the arena's edge", () => {
    const { scene, hero, camera } = setUp(OWN, screen, { playsFrom: 60 });
    const random = new Random(1);
    for (let dash = 0; dash < 40; dash++) {
      const angle = random.between(1.5, 5.5);
      hero.aim = Math.floor(dash / 10) * (Math.PI / 2);
      for (let frame = 0; frame < 15; frame++) {
        hero.x = Math.max(hero.x + (Math.cos(angle) * hero.abilities.dash.speed) / 60, 0.5);
        hero.y = Math.max(hero.y + (Math.sin(angle) * hero.abilities.dash.speed) / 60, 0.5);
        camera.update(scene, 1 / 60);
        expectToContain(camera.view, { ...hero, width: 36, height: 20 });
      }
    }
  });

  test.for([false, true])("a shot's whole range is in view along any aim (reduced motion: %s)", (calm) => {
    const { hero, camera, run } = setUp(OWN, screen, { playsFrom: 60, calm });
    hero.className = "mage";
    for (const build of [[], ["longShot"]]) {
      const { range } = upgrade(hero, ...build).abilities.weapon;
      for (hero.aim = 0; hero.aim < 6.3; hero.aim += Math.PI / 8) {
        run(1.5, 10);
        expect(distanceToRect(add(hero, fromAngle(hero.aim, range)), camera.view)).toBe(0);
        expect(distance(camera.view, hero) > 1).toBe(!calm);
      }
    }
  });

  test("the overview opens to the whole arena and closes again, and never loses the hero", () => {
    const { hero, camera, run } = setUp(OWN, screen, { playsFrom: 60 });
    const before = { ...camera.view };
    for (const overview of [true, false]) {
      camera.overview = overview;
      for (let frame = 0; frame < 10; frame++) {
        run(0.05, 20);
        expectToContain(camera.view, { ...hero, width: 6, height: 6 });
      }
      expectToContain(camera.view, overview ? ARENA : before);
    }
    expect(camera.view.width).toBeCloseTo(before.width);
  });

  test("the arena camera shows all of the arena, and zooming out goes as far", () => {
    const { camera, scene } = setUp({ kind: "arena" }, screen);
    const { width, height } = scene.terrain;
    expectToContain(camera.view, { x: width / 2, y: height / 2, width, height });
    const widest = camera.view.width;
    camera.zoomAt({ x: 0, y: 0 }, 4);
    camera.zoomAt({ x: 0, y: 0 }, 0.001);
    expect(camera.view.width).toBeCloseTo(widest);
  });
});

test("screen and world points convert both ways", () => {
  const { camera, hero } = setUp({ kind: "hero", id: 0 });
  expect(camera.toScreen(hero)).toEqual({ x: 640, y: 360 });
  expect(distance(camera.toScreen(camera.toWorld({ x: 17, y: 600 })), { x: 17, y: 600 })).toBeCloseTo(0);
});

test("dragging and zooming keep the world under the pointer, and free the camera", () => {
  const { camera, run } = setUp({ kind: "director" });
  const grabbed = camera.toWorld({ x: 400, y: 300 });
  camera.panBy({ x: 50, y: -20 });
  camera.zoomAt({ x: 450, y: 280 }, 1.7);
  run(1);
  expect(camera.mode).toEqual({ kind: "free" });
  expect(distance(camera.toWorld({ x: 450, y: 280 }), grabbed)).toBeCloseTo(0);
});

test("a free camera cannot lose the arena", () => {
  const { camera, scene } = setUp({ kind: "free" });
  camera.panBy({ x: 1e6, y: -1e6 });
  expect(camera.view).toMatchObject({ x: 0, y: scene.terrain.height });
});

test("zooming while following keeps following, both out and in", () => {
  const { camera, hero, run } = setUp({ kind: "hero", id: 0 });
  const { width } = camera.view;
  camera.zoomAt({ x: 0, y: 0 }, 0.5);
  run(3);
  expect(camera.view.width).toBeCloseTo(2 * width);
  camera.zoomAt({ x: 0, y: 0 }, 4);
  run(3);
  expect(camera.view.width).toBeCloseTo(width / 2);
  expect(distance(camera.view, hero)).toBeCloseTo(0);
});

test.for([0.3, 2])("a spectator who zoomed by %f and takes a seat sees what every player sees", (factor) => {
  const { camera, scene, hero, run } = setUp({ kind: "hero", id: 0 });
  const { width } = camera.view;
  camera.zoomAt({ x: 0, y: 0 }, factor);
  run(3);
  scene.self = hero;
  run(3);
  expect(camera.view.width).toBeCloseTo(width);
});

test("it glides to a hero who returns elsewhere, alike at any frame rate, but cuts when the scene jumps", () => {
  const after = (rate, jumped) => {
    const { camera, scene, hero, run } = setUp({ kind: "hero", id: 0 });
    hero.x = 80;
    scene.jumped = jumped;
    run(0.1, rate);
    return camera.view.x;
  };
  expect(after(30, false)).toBeGreaterThan(40);
  expect(after(30, false)).toBeLessThan(75);
  expect(after(140, false)).toBeCloseTo(after(30, false));
  expect(after(30, true)).toBe(80);
});

test("the boss camera shows the action until there is a boss, and then the boss", () => {
  const { camera, scene, hero, run } = setUp({ kind: "boss" });
  expect(distanceToRect(hero, camera.view)).toBe(0);
  const boss = addBoss(scene, 85, 45);
  run(1.5);
  expect(distance(camera.view, boss)).toBeLessThan(0.01);
});

test.for([false, true])(
  "a round opens on the whole arena, but not for a latecomer (reduced motion: %s)",
  (calm) => {
    const usual = setUp(OWN, SCREENS[0], { playsFrom: 10, calm }).camera.view.width;
    expect(usual).toBeLessThan(60);
    const { camera, run } = setUp(OWN, SCREENS[0], { playsFrom: 0.4, calm });
    expectToContain(camera.view, ARENA);
    const widths = new Set();
    for (let frame = 0; frame < 26; frame++) {
      run(0.1, 10);
      widths.add(Math.round(camera.view.width));
    }
    expect(camera.view.width).toBeCloseTo(usual);
    expect(widths.size > 2).toBe(!calm);
  },
);

test("it glides to the ally whom a fallen player watches, however near", () => {
  const { camera, scene, hero, run } = setUp(OWN, SCREENS[0], { playsFrom: 60 });
  hero.health = 0;
  run(3);
  const ally = addHero(scene, hero.x + 4, hero.y);
  camera.mode = { kind: "hero", id: ally.id };
  run(1 / 60);
  expect(distance(camera.view, hero)).toBeLessThan(0.5);
  run(1);
  expect(distance(camera.view, ally)).toBeLessThan(0.01);
});
