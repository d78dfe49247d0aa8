import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { bestsOf, contestOf } from "./bests.ts";
import { gradeOf, meritsOf, nextSiegeGrade, siegeGrade } from "./grade.ts";
import { readRecordsFile, writeRecordsFile } from "./records-file.ts";

/** As version 1 saved it. Every later version must still read it, so it is never changed. */
const VERSION_1 = readFileSync(new URL("fixtures/version-1.json", import.meta.url), "utf8");
const { matches: MATCHES } = JSON.parse(VERSION_1);
const raid = MATCHES.find(({ mode }) => mode === "raid");
const siege = MATCHES.find(({ mode, daily }) => mode === "siege" && !daily);

/** A browser's storage, whose keys are its own properties. It takes writes while `limit.keys` allows. */
function useStorage(entries = {}, limit = { keys: Infinity }) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem(key, value) {
      if (Object.keys(storage).length >= limit.keys) throw new DOMException("Full", "QuotaExceededError");
      storage[key] = value;
    },
  });
  vi.stubGlobal("localStorage", Object.assign(storage, entries));
  return storage;
}

async function openTab() {
  vi.resetModules();
  return (await import("./record-store.ts")).records;
}

afterEach(() => vi.unstubAllGlobals());

describe("the store", () => {
  test("keeps what two tabs add in turn, each match once and as it first was", async () => {
    useStorage();
    const tabs = [await openTab(), await openTab()];
    expect(MATCHES.map((match, index) => tabs[index % 2].add([match, match]))).toEqual(MATCHES.map(() => 1));
    expect(tabs[0].add([{ ...raid, seconds: 1 }])).toBe(0);
    expect((await openTab()).all()).toEqual(MATCHES);
  });

  test("holds on to what a full store refuses, and saves it once there is room", async () => {
    const limit = { keys: 1 };
    useStorage({}, limit);
    const tab = await openTab();
    tab.add(MATCHES);
    expect([tab.all(), tab.hasUnsaved]).toEqual([MATCHES, true]);
    limit.keys = Infinity;
    tab.save();
    expect([(await openTab()).all(), tab.hasUnsaved]).toEqual([MATCHES, false]);
  });

  test("works for the visit where storage is blocked", async () => {
    vi.stubGlobal("localStorage", undefined);
    const tab = await openTab();
    tab.add(MATCHES);
    expect([tab.all(), tab.hasUnsaved]).toEqual([MATCHES, true]);
  });

  test("reads version 1, and neither shows nor harms what is damaged or newer", async () => {
    const entries = {
      [`nexusfall.record.${raid.id}`]: JSON.stringify({ version: 1, ...raid }),
      [`nexusfall.record.${siege.id}`]: JSON.stringify({ version: 2, ...siege }),
      "nexusfall.record.cut": '{"version":1,"id"',
      "nexusfall.record.null": "null",
    };
    const storage = useStorage(entries);
    const tab = await openTab();
    tab.add([raid, siege]);
    expect(tab.all()).toEqual([raid]);
    expect({ ...storage }).toEqual(entries);
  });
});

describe("a file", () => {
  test("of version 1 is read whole, and written again the same", async () => {
    expect(writeRecordsFile(await readRecordsFile(new Blob(["\ufeff", VERSION_1])))).toBe(VERSION_1);
  });

  test.each([
    ["is cut short", VERSION_1.slice(0, -40), { fault: "unreadable" }],
    ["is something else", '{"units":[]}', { fault: "notOurs" }],
    ["is null", "null", { fault: "notOurs" }],
    ["is newer", VERSION_1.replace('"version": 1', '"version": 2'), { fault: "newer" }],
    ["is huge", " ".repeat(10_000_001), { fault: "tooLarge" }],
    ["has a hole", writeRecordsFile([raid, null]), { fault: "damaged", match: 2, field: "id" }],
    ...Object.entries({
      seconds: -1,
      endedAt: "2027-13-01T00:00:00Z",
      replay: "../x",
      boss: "constructor",
    }).map(([field, value]) => [
      `has a bad ${field}`,
      writeRecordsFile([{ ...raid, [field]: value }]),
      { fault: "damaged", match: 1, field },
    ]),
  ])("that %s is turned down with its cause", async (_, content, fault) => {
    expect(await readRecordsFile(new Blob([content]))).toEqual(fault);
  });
});

test("the bests are the fastest win and the longest siege, each in its own contest", () => {
  const [fast, long, daily] = [
    { ...raid, seconds: 200, grade: "B" },
    { ...siege, seconds: 700 },
    { ...siege, seconds: 800, daily: "2027-01-02" },
  ];
  const others = [
    { ...raid, seconds: 300, grade: "S" },
    { ...raid, seconds: 100, won: false },
    { ...raid, seconds: 100, playedSeconds: 49 },
    { ...raid, seconds: 100, difficulty: "easy" },
    { ...siege, seconds: 600, boss: "wyrm" },
  ];
  const bests = bestsOf([{ ...fast, id: "a later tie" }, fast, long, daily, ...others]);
  expect([raid, siege, daily].map((like) => bests.get(contestOf(like)).record)).toEqual([fast, long, daily]);
  expect([bests.get(contestOf(raid)).grade, bests.size]).toEqual(["S", 4]);
});

test("a grade is earned by winning, by pulling one's weight and by staying up, and in a siege by time", () => {
  const ally = { kills: 100, bossDamage: 1000, nexusDamage: 0, deaths: 2 };
  const grade = (won, changes) =>
    gradeOf(meritsOf(won, { ...ally, ...changes }, [{ ...ally, ...changes }, ally, ally]));
  const hiding = { kills: 0, bossDamage: 0, deaths: 0 };
  expect(
    [
      grade(true, { deaths: 1 }),
      grade(true, { kills: 5 }),
      grade(true, hiding),
      grade(false, {}),
      grade(false, hiding),
    ].join(""),
  ).toBe("SABCD");
  expect([840, 839, 420, 240, 239].map(siegeGrade).join("")).toBe("SABCD");
  expect([430, 840].map(nextSiegeGrade)).toEqual([{ grade: "A", seconds: 600 }, null]);
});
