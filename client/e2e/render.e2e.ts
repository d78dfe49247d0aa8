import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { ARENA_NAMES } from "@nexusfall/shared/content/match";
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

test("each arena has a ground of its own, which both armies stand out from", async ({ studio }) => {
  const arenas = await studio.evaluate(async (names) => {
    const { openRenderer, field, fillWithUnits } = window.studio;
    const { photo } = await openRenderer();
    return names.map((arena) => {
      const inArena = (scene) => ({ ...scene, terrain: { ...scene.terrain, arena } });
      const { greys: ground, image } = photo(inArena(field()));
      const contrasts = [0, 1].map((team) => {
        const { greys } = photo(inArena(fillWithUnits(field(), team, 0)));
        const gaps = greys.map((grey, pixel) => Math.abs(grey - ground[pixel])).filter((gap) => gap > 0);
        return gaps.reduce((sum, gap) => sum + gap) / gaps.length;
      });
      const colour = [0, 0, 0, 0];
      for (const [at, byte] of image.data.entries()) colour[at % 4] += byte / ground.length;
      return { arena, contrasts, colour };
    });
  }, ARENA_NAMES);

  for (const { arena, contrasts, colour } of arenas) {
    expect(Math.min(...contrasts), arena).toBeGreaterThan(18);
    const gaps = arenas.map((other) => Math.hypot(...colour.map((mean, at) => mean - other.colour[at])));
    expect(
      gaps.filter((gap) => gap < 12),
      arena,
    ).toHaveLength(1);
  }
});

test("water is drawn where nobody can walk, and a bridge where they can", async ({ studio }) => {
  const blueness = await studio.evaluate(async () => {
    const { openRenderer, emptyScene, arenaTerrain } = window.studio;
    const { renderer, photo } = await openRenderer();
    renderer.camera.mode = { kind: "arena" };
    const terrain = arenaTerrain("riverlands", "battle");
    const picture = photo(emptyScene(terrain));
    const at = (point) => {
      const [red, , blue] = picture.image.data.subarray(4 * picture.indexOf(point));
      return blue - red;
    };
    const { waters, lanes } = terrain;
    return { waters: waters.map(at), bridges: lanes.map(({ y }) => at({ x: waters[0].x, y })) };
  });

  expect(Math.min(...blueness.waters)).toBeGreaterThan(20);
  expect(Math.max(...blueness.bridges)).toBeLessThan(0);
});

test("each class has a silhouette of its own", async ({ studio }) => {
  const overlaps = await studio.evaluate(async (names) => {
    const { openRenderer, field, addHero } = window.studio;
    const { renderer, photo } = await openRenderer();
    const empty = () => Object.assign(field(), { heroes: [], self: null });
    photo(field());
    renderer.camera.lookAt({ x: 48, y: 26 });
    renderer.camera.zoomAt({ x: innerWidth / 2, y: innerHeight / 2 }, 3);
    const ground = photo(empty()).greys;
    const outlines = names.map((name) => {
      const scene = empty();
      addHero(scene, 48, 27, name);
      return photo(scene, 0, []).greys.map((grey, pixel) => grey > ground[pixel] + 10);
    });
    const shared = (a, b) =>
      a.filter((lit, at) => lit && b[at]).length / a.filter((lit, at) => lit || b[at]).length;
    return outlines.flatMap((a, index) => outlines.slice(index + 1).map((b) => shared(a, b)));
  }, CLASS_NAMES);

  expect(overlaps).toHaveLength((CLASS_NAMES.length * (CLASS_NAMES.length - 1)) / 2);
  expect(Math.max(...overlaps)).toBeLessThan(0.5);
});

test("what an enemy hero does is drawn as danger, and the same from an ally never is", async ({ studio }) => {
  const deeds = await studio.evaluate(async (names) => {
    const { openRenderer, field, addHero, addDeployable, shotOf, upgrade, MISSILES } = window.studio;
    const { photo } = await openRenderer();
    const shoot = (missile) => (scene, hero) => scene.shots.push(shotOf(hero, 3, 0, missile));
    const leave = (kind) => (scene, hero) => addDeployable(scene, hero, kind, { x: 60, y: 30 }, 2);
    const deeds = [
      ...names.map((name) => [name, name, shoot()]),
      ...["rider", "reflection", "spark"].map((look) => [look, "marshal", shoot(MISSILES[look])]),
      ...["meteor", "fire"].map((kind) => [kind, "mage", leave(kind)]),
      ["blades", "ranger", (_, hero) => upgrade(hero, "blades")],
    ];
    return deeds.map(([name, className, act]) => {
      const [ally, enemy] = [0, 1].map((team) => {
        const scene = field();
        act(scene, Object.assign(addHero(scene, 56, 27, className), { team }));
        return photo(scene).count((red, green, blue) => red > 150 && blue > 100 && green < 0.7 * blue);
      });
      return { name, ally, enemy };
    });
  }, CLASS_NAMES);

  for (const { name, ally, enemy } of deeds) {
    expect(ally, name).toBe(0);
    expect(enemy, name).toBeGreaterThan(10);
  }
});

test("a fallen ally lies in a ring, or is pointed to when out of view; an enemy is not", async ({
  studio,
}) => {
  const [near, far, enemy] = await studio.evaluate(async () => {
    const { openRenderer, field, addHero } = window.studio;
    const { photo } = await openRenderer();
    return [
      [62, 0],
      [90, 0],
      [90, 1],
    ].map(([x, team]) => {
      const scene = field();
      Object.assign(addHero(scene, x, 27), { team, health: 0 });
      const picture = photo(scene);
      const green = (from, to) =>
        picture.count(
          (red, green, _, x) => green > 180 && red < 140 && x > from * innerWidth && x < to * innerWidth,
        );
      return { ring: green(0.6, 0.85), edge: green(0.87, 1) };
    });
  });

  expect(near.ring).toBeGreaterThan(100);
  expect(far.edge).toBeGreaterThan(100);
  expect([near.edge, far.ring, enemy.edge]).toEqual([0, 0, 0]);
});

test("an aimed ability is shown where it would land, which is no farther than its range", async ({
  studio,
}) => {
  const { range, landings } = await studio.evaluate(async () => {
    const { openRenderer, field, addHero } = window.studio;
    const { photo } = await openRenderer();
    const scene = Object.assign(field(), { heroes: [] });
    scene.self = addHero(scene, 48, 27, "mage");
    const bare = photo(scene).greys;
    const landings = [6, 40].map((aimDistance) => {
      const picture = photo(scene, 0, undefined, { slot: "skill", aimDistance });
      const { greys } = picture;
      // The wall lies across the aim, so this row crosses it and not the dotted line that leads to it.
      const row = Array.from({ length: 100 }, (_, step) => ({ x: 48 + step / 5, y: 27 + 2.6 }));
      const lit = row.filter((point) => greys[picture.indexOf(point)] > bare[picture.indexOf(point)] + 15);
      return lit[Math.floor(lit.length / 2)].x - 48;
    });
    return { range: scene.self.abilities.skill.range, landings };
  });

  expect(landings[0]).toBeCloseTo(6, 0);
  expect(landings[1]).toBeCloseTo(range, 0);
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

test("a shockwave shakes the screen, unless shake is off or reduced motion is asked for", async ({
  studio,
}) => {
  const shareThatMoved = (shake = true) =>
    studio.evaluate(async (shake) => {
      const { renderer, photo } = await window.studio.openRenderer();
      renderer.shake = shake;
      const scene = window.studio.field();
      window.studio.addBoss(scene, 52, 27);
      const before = photo(scene);
      scene.events = [{ kind: "shockwave", x: 52, y: 27, team: 1, hero: -1 }];
      const moved = photo(scene, 0.02).differences(before);
      return moved / (innerWidth * innerHeight);
    }, shake);

  expect(await shareThatMoved()).toBeGreaterThan(0.7);
  expect(await shareThatMoved(false)).toBeLessThan(0.15);
  await studio.emulateMedia({ reducedMotion: "reduce" });
  expect(await shareThatMoved()).toBeLessThan(0.15);
});

test("a wound and a great blast light up the screen, unless flashes are off", async ({ studio }) => {
  const [on, off] = await studio.evaluate(async () => {
    const { renderer, photo } = await window.studio.openRenderer();
    renderer.shake = false;
    return [false, true]
      .map((flashes) => {
        renderer.flashes = flashes;
        const scene = window.studio.field();
        const before = photo(scene).greys;
        scene.self.health = 0.8;
        scene.events = [{ kind: "nexusFell", x: 60, y: 27, team: 1, hero: -1 }];
        return photo(scene).greys.filter((grey, pixel) => grey > before[pixel] + 8).length / before.length;
      })
      .reverse();
  });

  expect(on).toBeGreaterThan(0.3);
  expect(off).toBeLessThan(0.05);
});
