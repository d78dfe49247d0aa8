import type { Page } from "playwright-core";
import { expect } from "vitest";
import { openStudio } from "../render/testing/open-studio.ts";
import { test } from "../render/testing/studio-test.ts";

test("after the WebGL context is lost and restored, the very same picture is drawn", async ({ studio }) => {
  const result = await studio.evaluate(async () => {
    const { canvas, gl, photo } = await window.studio.openRenderer();
    const { scene } = new window.studio.StagedBattle("battle", 600, 60);
    const nameless = photo(scene, 0, []);
    const before = photo(scene);
    const context = gl.getExtension("WEBGL_lose_context");
    const once = (event) =>
      new Promise((resolve) => canvas.addEventListener(event, () => setTimeout(resolve)));

    context.loseContext();
    await once("webglcontextlost");
    const lost = photo(scene).differences(before);
    context.restoreContext();
    await once("webglcontextrestored");
    return { nameTag: before.differences(nameless), lost, restored: photo(scene).differences(before) };
  });

  expect(result.nameTag).toBeGreaterThan(50);
  expect(result.lost).toBeGreaterThan(100_000);
  expect(result.restored).toBe(0);
});

test("a renderer draws on unchanged when another beside it is destroyed", async ({ studio }) => {
  const [betweenThem, afterwards] = await studio.evaluate(async () => {
    const { scene } = new window.studio.StagedBattle("skirmish", 200, 20);
    const [first, second] = [await window.studio.openRenderer(), await window.studio.openRenderer()];
    const before = second.photo(scene);
    const betweenThem = first.photo(scene).differences(before);
    window.studio.dismiss(1);
    return [betweenThem, second.photo(scene).differences(before)];
  });

  expect([betweenThem, afterwards]).toEqual([0, 0]);
});

test("the atlas fits a phone, and has every level of detail though it is loaded unpainted", async ({
  studio,
}) => {
  const [mipmapped, longestSide] = await studio.evaluate(async () => {
    const { prototype } = WebGL2RenderingContext;
    const { generateMipmap } = prototype;
    const levels = [];
    prototype.generateMipmap = function (target) {
      levels.push(this.getTexParameter(target, this.TEXTURE_MAX_LEVEL));
      generateMipmap.call(this, target);
    };
    await window.studio.openRenderer();
    prototype.generateMipmap = generateMipmap;
    const { width, height } = window.studio.wholeAtlas.finish();
    return [levels, Math.max(width, height)];
  });

  // The ground's tile is 512 pixels wide, and the atlas over 2,048.
  expect(Math.max(...mipmapped)).toBeGreaterThanOrEqual(11);
  expect(longestSide).toBeLessThanOrEqual(4096);
});

test("the first frames lack only the figures' other poses, which follow", async ({ browser }) => {
  // A page of its own, whose atlas is not yet painted.
  const studio = await openStudio(browser, { viewport: { width: 640, height: 360 } });
  const [facingEast, facingNorth] = await studio.evaluate(async () => {
    const { openRenderer, emptyScene, addHero, fillWithUnits } = window.studio;
    const { photo, finished } = await openRenderer("ready");
    const scene = { ...emptyScene(), time: 60 };
    scene.self = addHero(scene, 48, 27);
    fillWithUnits(scene, 0, 0).units.state.fill(0);
    const takeBoth = () => [0, -Math.PI / 2].map((facing) => scene.units.facing.fill(facing) && photo(scene));
    const early = takeBoth();
    await finished;
    return takeBoth().map(({ greys }, side) => {
      const before = early[side].greys;
      return greys.filter((grey, pixel) => Math.abs(grey - before[pixel]) > 24).length / greys.length;
    });
  });
  await studio.close();

  expect(facingEast).toBeLessThan(0.005);
  expect(facingNorth).toBeGreaterThan(0.05);
});

test("a war with a thousand bullets takes at most 30 draw calls", async ({ studio }) => {
  const calls = await studio.evaluate(async () => {
    const { renderer, gl, photo } = await window.studio.openRenderer();
    renderer.camera.mode = { kind: "arena" };
    let calls = 0;
    for (const name of ["drawArrays", "drawElements"]) {
      const draw = gl[name].bind(gl);
      gl[name] = (...parameters) => draw(...parameters) ?? calls++;
    }
    photo(new window.studio.StagedBattle("war", 4000, 1000).scene, 0, [..."ABCDEFGH"]);
    return calls;
  });

  expect(calls).toBeGreaterThan(0);
  expect(calls).toBeLessThanOrEqual(30);
});

/** Script objects and the typed arrays and canvases that they hold, in bytes. */
async function memoryHeld(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  return { bytes: usedSize + backingStorageSize, nodes, listeners: jsEventListeners };
}

test.for([
  { how: "as rematches on one renderer", matchesEach: 99 },
  { how: "each on a new renderer", matchesEach: 1 },
])("memory levels off over many matches $how", async ({ matchesEach }, { studio }) => {
  await studio.setViewportSize({ width: 160, height: 90 });
  const player = await studio.evaluateHandle((matchesEach) => {
    let openRenderer = null;
    let round = 0;
    return async (matches) => {
      for (let match = 0; match < matches; match++) {
        if (round % matchesEach === 0) {
          window.studio.dismiss();
          openRenderer = await window.studio.openRenderer();
        }
        const battle = new window.studio.StagedBattle(
          "skirmish",
          300,
          100,
          round % 2 ? "caldera" : "causeway",
        );
        battle.scene.round = ++round;
        for (let frame = 0; frame < 4; frame++) {
          battle.step(0.25);
          openRenderer.renderer.draw(battle.scene, 0.25, [`Player ${round}`, `Guest ${frame}`]);
        }
      }
    };
  }, matchesEach);

  await player.evaluate((play) => play(3));
  const warm = await memoryHeld(studio);
  await player.evaluate((play) => play(6));
  const later = await memoryHeld(studio);

  // One match's buffers, were they kept, would be over a megabyte.
  expect(later.bytes - warm.bytes).toBeLessThan(800_000);
  expect(later.nodes).toBeLessThanOrEqual(warm.nodes);
  expect(later.listeners).toBeLessThanOrEqual(warm.listeners);
});
