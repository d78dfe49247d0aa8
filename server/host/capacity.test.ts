import { expect, test } from "vitest";
import { Capacity } from "./capacity.ts";
import { readSettings } from "./settings.ts";

const [BATTLE, WAR, LEGION] = [1200, 4000, 20_000];

/** A process on a made-up machine, which gives it this share of a core. */
function processOn(share, environment = {}) {
  const reading = { wall: 0, busy: 0, cpu: 0 };
  const machine = { now: () => reading.wall, read: () => ({ ...reading }), probeShare: async () => share };
  const capacity = new Capacity(readSettings(environment), machine);
  return {
    capacity,
    reading,
    /** Opens matches until one is refused, and says how many that made. */
    async fill(unitLimit, most = Infinity) {
      for (let count = 0; count < most; count++) {
        await capacity.measureFor(unitLimit);
        try {
          capacity.admit(`${capacity.rooms.size}`, "match", unitLimit);
        } catch (error) {
          expect(error.message).toMatch(/^serverFull/);
          return count;
        }
      }
    },
    /** Runs every room as a full battle, at this cost in cores for all of them. */
    run(seconds, cores) {
      for (let tick = 0; tick < 30 * seconds; tick++) {
        reading.wall += 1000 / 30;
        reading.busy += (1000 / 30) * cores;
        reading.cpu += (1000 / 30) * cores;
        for (const roomId of capacity.rooms.keys()) {
          capacity.ticked({ roomId, units: BATTLE, players: 8, spectators: 0 });
        }
      }
    },
  };
}

test("a whole core takes thirteen battles at once, and half a core half as many, before any has grown", async () => {
  expect(await processOn(1).fill(BATTLE)).toBe(13);
  expect(await processOn(0.5).fill(BATTLE)).toBe(6);
  expect(await processOn(0.5).fill(WAR)).toBe(3);
});

test.for([
  [0.08, 10],
  [0.01, 32],
])(
  "a machine on which a battle is seen to take %d of a core holds %i, within CAPACITY",
  async ([cores, most]) => {
    const { capacity, fill, run } = processOn(1);
    await fill(BATTLE, 4);
    run(120, 4 * cores);
    await fill(BATTLE);
    expect(capacity.rooms.size).toBe(most);
  },
);

test("a process that is busy for any reason takes nothing, until that eases", async () => {
  const { capacity, fill, run } = processOn(1);
  await fill(BATTLE, 1);
  run(8, 0.95);
  expect(capacity.spare).toBe(0);
  run(8, 0.04);
  expect(capacity.spare).toBeGreaterThan(1);
});

test("rooms that everyone has left do not keep a small machine full", async () => {
  const { fill, reading } = processOn(0.5);
  await fill(BATTLE);
  reading.wall += 10_000;
  expect(await fill(BATTLE)).toBe(0);
  reading.wall += 10_000;
  expect(await fill(BATTLE)).toBe(5);
});

test("the slowest machine takes one match, and with the check off only CAPACITY counts", async () => {
  expect(await processOn(0.02).fill(WAR)).toBe(1);
  expect(await processOn(0.02, { MAX_BUSY_PERCENT: "100" }).fill(BATTLE)).toBe(32);
});

test("by default a process takes a legion, and on a machine that proves fast a second, with battles beside them", async () => {
  const { fill, run } = processOn(1);
  expect(await fill(LEGION)).toBe(1);
  run(300, 0.02);
  expect(await fill(LEGION)).toBe(1);
  expect(await fill(BATTLE)).toBe(4);
});
