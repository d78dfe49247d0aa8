import { dailySetup, twistOf } from "@nexusfall/shared/content/siege";
import { expect, onTestFinished, test, vi } from "vitest";
import { serverRoom } from "./testing/rooms.ts";
import { until, useServer } from "./testing/server.ts";

const game = useServer();
const DAILY = { daily: true, size: undefined };

function setDate(moment) {
  vi.setSystemTime(moment);
  onTestFinished(() => vi.useRealTimers());
}

test("Play now leads to a siege only for those who ask for one", async () => {
  const siege = await game.create({ mode: "siege" });
  expect(siege.state).toMatchObject({ mode: "siege", daily: "", twist: "" });
  expect((await game.search({ mode: "siege" })).roomId).toBe(siege.roomId);
  expect((await game.search()).roomId).not.toBe(siege.roomId);
});

test("the daily siege is set by the UTC day, and a search finds only that day's", async () => {
  await game.create({ mode: "siege", size: "battle" });
  setDate("2027-02-28T23:59:00Z");
  const first = await game.search(DAILY);
  const { boss, day, ...setup } = dailySetup("2027-02-28");
  expect(first.state).toMatchObject({ ...setup, bossName: boss, daily: day, twist: twistOf(day) });
  expect((await game.search(DAILY)).roomId).toBe(first.roomId);
  setDate("2027-03-01T00:01:00Z");
  expect((await game.search(DAILY)).state.daily).toBe("2027-03-01");
});

test.each([{ mode: "raid" }, { size: "war" }, { difficulty: "easy" }])(
  "the daily siege refuses %o by name",
  async (option) => {
    await expect(game.create({ ...DAILY, ...option })).rejects.toThrow(`badOptions: ${Object.keys(option)}`);
  },
);

test("clients are told of its waves and of the bosses slain", async () => {
  const room = await game.create({ mode: "siege" });
  const { world } = serverRoom(room);
  world.tick = 12 * world.tickRate;
  await until(() => world.boss);
  world.boss.health = 0;
  await until(() => room.state.bossesSlain === 1);
  expect(room.state).toMatchObject({ phase: "playing", wave: 2 });
  expect(room.state.bossWakesAt).toBeGreaterThan(room.state.time);
});
