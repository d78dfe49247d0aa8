import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { expect } from "vitest";
import { test } from "../render/testing/studio-test.ts";

const KINDS = UNIT_KINDS.map((_, kind) => kind);

test("the armies differ in greyscale, and each stands out from the ground", async ({ studio }) => {
  const crowds = await studio.evaluate(async (kinds) => {
    const { openRenderer, field, fillWithUnits } = window.studio;
    const { photo } = await openRenderer();
    const ground = photo(field()).greys;
    const measure = (team, kind) => {
      const greys = photo(fillWithUnits(field(), team, kind)).greys;
      const covered = greys.flatMap((grey, pixel) => (grey === ground[pixel] ? [] : [[grey, ground[pixel]]]));
      const mean = (read) => covered.reduce((sum, pair) => sum + read(pair), 0) / covered.length;
      return { lightness: mean(([grey]) => grey), contrast: mean(([grey, bare]) => Math.abs(grey - bare)) };
    };
    return kinds.map((kind) => [measure(0, kind), measure(1, kind)]);
  }, KINDS);

  for (const crowd of crowds) {
    expect(crowd[BLUE].lightness).toBeGreaterThan(1.7 * crowd[RED].lightness);
    for (const army of crowd) expect(army.contrast).toBeGreaterThan(18);
  }
});

test("a hostile bullet is white, outlined and brighter than all beneath it", async ({ studio }) => {
  const backdrops = await studio.evaluate(async () => {
    const { openRenderer, field, fillWithUnits, addBoss, volley, DRAGON, DRAGON_BARRAGES } = window.studio;
    const { renderer, photo } = await openRenderer();
    const [fan] = DRAGON_BARRAGES;
    const { radius, bullets, spacing, speed } = fan;
    const spot = { x: 48, y: 26.4 };
    photo(field());
    renderer.camera.lookAt(spot);
    renderer.camera.zoomAt(renderer.camera.toScreen(spot), 2.5);
    const overBoss = Object.assign(field(), { heroes: [], self: null });
    addBoss(overBoss, spot.x + 2, spot.y + 1);
    const crowd = (team) => Object.assign(fillWithUnits(field(), team, 0), { heroes: [], self: null });

    return [crowd(0), crowd(1), overBoss, field()].map((scene) => {
      const backdrop = photo(scene).greys;
      const angle = ((bullets - 1) / 2) * spacing;
      scene.hazards = [volley(fan, { x: spot.x - DRAGON.radius - speed, y: spot.y }, angle, -1)];
      const shot = photo(scene);
      const { greys } = shot;
      const circle = (radii) =>
        [0, 1, 2, 3, 4, 5].map((turn) => {
          const out = radii * radius;
          return greys[shot.indexOf({ x: spot.x + Math.cos(turn) * out, y: spot.y + Math.sin(turn) * out })];
        });
      const core = Math.min(...circle(0.5));
      const rivals = backdrop.filter((grey) => grey >= core).length;
      return { core, outline: Math.max(...circle(1.39)), rivals };
    });
  });

  for (const { core, outline, rivals } of backdrops) {
    expect(core).toBeGreaterThan(250);
    expect(outline).toBeLessThan(50);
    expect(rivals).toBe(0);
  }
});

test("no crowd hides the player's hero, nor the warning of a charge", async ({ studio }) => {
  const [alone, mobbed] = await studio.evaluate(async () => {
    const { openRenderer, field, fillWithUnits, addBoss, charge } = window.studio;
    const { photo } = await openRenderer();
    return [field(), fillWithUnits(field(), 0, 2)].map((scene) => {
      scene.hazards = [charge(addBoss(scene, 58, 27), { x: 48, y: 27 }, 0)];
      const picture = photo(scene);
      return {
        gold: picture.count((red, green, blue) => red > 220 && green > 160 && blue < 110),
        magenta: picture.count((red, green, blue) => red > 220 && green < 130 && blue > 130),
      };
    });
  });

  expect(alone.gold).toBeGreaterThan(100);
  expect(alone.magenta).toBeGreaterThan(300);
  expect(mobbed.gold).toBeGreaterThan(0.9 * alone.gold);
  expect(mobbed.magenta).toBeGreaterThan(0.9 * alone.magenta);
});

test("an arrow at the edge of the screen points to a boss out of view", async ({ studio }) => {
  const [east, west] = await studio.evaluate(async () => {
    const { openRenderer, field, addBoss } = window.studio;
    const { photo } = await openRenderer();
    return [90, 5].map((bossX) => {
      const scene = field();
      addBoss(scene, bossX, 27);
      const picture = photo(scene);
      const magenta = (where) =>
        picture.count((red, green, blue, x) => red > 220 && green < 90 && blue > 130 && where(x));
      return { left: magenta((x) => x < innerWidth * 0.2), right: magenta((x) => x > innerWidth * 0.8) };
    });
  });

  expect([east.left, west.right]).toEqual([0, 0]);
  expect(Math.min(east.right, west.left)).toBeGreaterThan(100);
});

test("a shockwave shakes the screen, unless reduced motion is asked for", async ({ studio }) => {
  const shareThatMoved = () =>
    studio.evaluate(async () => {
      const { photo } = await window.studio.openRenderer();
      const scene = window.studio.field();
      window.studio.addBoss(scene, 52, 27);
      const before = photo(scene);
      scene.events = [{ kind: "shockwave", x: 52, y: 27, team: 1, hero: -1 }];
      const moved = photo(scene, 0.02).differences(before);
      return moved / (innerWidth * innerHeight);
    });

  expect(await shareThatMoved()).toBeGreaterThan(0.7);
  await studio.emulateMedia({ reducedMotion: "reduce" });
  expect(await shareThatMoved()).toBeLessThan(0.15);
});
