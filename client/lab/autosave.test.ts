import { afterEach, expect, test, vi } from "vitest";

/** Loads the module afresh, as a page does, on this history entry and storage. */
function loadPage(state, storage = new Map()) {
  vi.resetModules();
  vi.stubGlobal("history", { state, replaceState: (state) => Object.assign(history, { state }) });
  vi.stubGlobal("localStorage", {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, value) => storage.set(key, value),
  });
  return import("./autosave.ts");
}

function work(...scenarios) {
  return { steps: scenarios.map((scenario) => ({ name: "mine", scenario })), index: scenarios.length - 1 };
}

afterEach(() => vi.unstubAllGlobals());

test("a reload brings back the tab's own work, and a new tab the latest of any", async () => {
  const storage = new Map();
  (await loadPage(null, storage)).saveWork(work({ seed: 1 }, { seed: 2 }));
  const firstTab = history.state;
  (await loadPage(null, storage)).saveWork(work({ seed: 3 }));
  expect((await loadPage(firstTab, storage)).loadWork()).toEqual(work({ seed: 1 }, { seed: 2 }));
  expect((await loadPage(null, storage)).loadWork()).toEqual(work({ seed: 3 }));
});

test("a reload on an earlier history entry brings back what was on screen", async () => {
  const tab = await loadPage(null);
  tab.saveWork(work({ seed: 1 }));
  const earlierEntry = history.state;
  tab.saveWork(work({ seed: 2 }));
  history.state = earlierEntry;
  tab.loadWork();
  expect((await loadPage(history.state)).loadWork()).toEqual(work({ seed: 2 }));
});

test("a held key stays within Safari's limit on writing history, and its last edit is kept", async ({
  onTestFinished,
}) => {
  const tab = await loadPage(null);
  const writes = vi.spyOn(history, "replaceState");
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  for (let seed = 1; seed <= 300; seed++) {
    tab.saveWork(work({ seed }));
    vi.advanceTimersByTime(33);
  }
  vi.runAllTimers();
  expect(writes.mock.calls.length).toBeLessThan(100);
  expect(history.state.lab).toEqual(work({ seed: 300 }));
});

test("a scenario that a tab kept as text still opens", async () => {
  const file = (await loadPage({ lab: { name: "empty", text: '{ "seed": 4 }' } })).loadWork();
  expect(file).toMatchObject({ name: "my-scenario", isBuiltIn: false });
  expect(new TextDecoder().decode(file.bytes)).toBe('{ "seed": 4 }');
});

test.each(["{", "null", '{"steps":[],"index":0}'])("damaged storage, %s, counts as none", async (stored) => {
  expect((await loadPage(null, new Map([["nexusfall.lab", stored]]))).loadWork()).toBeUndefined();
});

test("a history too large to store keeps the steps round the present", async () => {
  const scenarios = Array.from({ length: 100 }, (_, seed) => ({ seed, filler: "x".repeat(100_000) }));
  (await loadPage(null)).saveWork({ ...work(...scenarios), index: 50 });
  const { steps, index } = history.state.lab;
  expect(steps.map(({ scenario }) => scenario.seed)).toEqual([46, 47, 48, 49, 50, 51, 52, 53, 54]);
  expect(index).toBe(4);
});
