import { afterEach, expect, test, vi } from "vitest";

function visitWith(stored) {
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => Object.assign(stored, { [key]: value }),
  });
  vi.resetModules();
  return import("./volumes.ts");
}

afterEach(() => vi.unstubAllGlobals());

test("turning the effects off leaves the music on at the next visit", async () => {
  const stored = {};
  (await visitWith(stored)).setVolume("volume", 0);
  const { volumes } = await visitWith(stored);
  expect([volumes.volume.value, volumes.music.value]).toEqual([0, 0.5]);
});

test("someone who muted the game before it had music gets none", async () => {
  const { volumes } = await visitWith({ "nexusfall.volume": "0" });
  expect(volumes.music.value).toBe(0);
});
