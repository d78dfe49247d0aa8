import { afterEach, expect, test, vi } from "vitest";

/** The bindings of a page that has just loaded. */
function load(stored) {
  vi.resetModules();
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored[key] ?? null,
    setItem: (key, value) => (stored[key] = value),
  });
  return import("./bindings.ts");
}

afterEach(() => vi.unstubAllGlobals());

test("a key that is taken is swapped, a spare key gives way, and both outlast a reload", async () => {
  const stored = {};
  const { rebind } = await load(stored);
  rebind("up", "KeyE");
  rebind("dash", "ArrowUp");
  const { keysOf, resetBindings } = await load(stored);
  expect(["up", "skill", "dash", "down"].map(keysOf)).toEqual([
    ["KeyE"],
    ["KeyW"],
    ["ArrowUp"],
    ["KeyS", "ArrowDown"],
  ]);
  resetBindings();
  expect((await load(stored)).keysOf("up")).toEqual(["KeyW", "ArrowUp"]);
});

test("damaged storage leaves every action a key of its own", async () => {
  const { bindings } = await load({
    "nexusfall.keys": "up=KeyX down=KeyX dash=Escape skill __proto__=KeyA fly=KeyF ==",
  });
  expect(bindings.value).toMatchObject({ up: "KeyS", down: "KeyX", dash: "Space", skill: "KeyE" });
  expect(new Set(Object.values(bindings.value)).size).toBe(Object.keys(bindings.value).length);
});
