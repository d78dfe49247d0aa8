import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { scheduler } from "./scheduler.ts";

/** Time that ticks have spent working, on top of what the fake timers have let pass. */
let workedMs = 0;
beforeEach(() => {
  vi.useFakeTimers();
  const start = Date.now();
  vi.spyOn(performance, "now").mockImplementation(() => Date.now() - start + workedMs);
});
afterEach(() => vi.useRealTimers());

function addRooms(count, costMs) {
  const ticks = Array(count).fill(0);
  for (const room of ticks.keys()) {
    onTestFinished(
      scheduler.add(() => {
        ticks[room]++;
        workedMs += costMs(room);
      }),
    );
  }
  return ticks;
}

/** Gives the most ticks that ran in one turn of the event loop. */
function runFor(milliseconds, ticks) {
  const total = () => ticks.reduce((sum, count) => sum + count);
  let most = 0;
  for (const end = performance.now() + milliseconds; performance.now() < end; ) {
    const before = total();
    vi.advanceTimersToNextTimer();
    most = Math.max(most, total() - before);
  }
  return most;
}

test("with too much to do, all rooms slow alike, the event loop keeps turning, and the pace comes back", () => {
  let cost = (room) => 1 + (room % 3);
  const ticks = addRooms(33, (room) => cost(room));
  expect(runFor(10_000, ticks)).toBeLessThanOrEqual(3);
  expect(Math.max(...ticks) - Math.min(...ticks)).toBeLessThanOrEqual(1);
  expect(ticks[0]).toBeGreaterThan(100);
  expect(ticks[0]).toBeLessThan(160);

  cost = () => 0;
  runFor(1000, ticks);
  ticks.fill(0);
  runFor(10_000, ticks);
  for (const count of ticks) expect(Math.abs(count - 300)).toBeLessThanOrEqual(1);
});

test("a burst of new rooms does not slow one that is under way", () => {
  const running = addRooms(1, () => 1);
  runFor(5000, running);
  running.fill(0);
  const opening = addRooms(10, () => 10);
  runFor(3000, running);
  expect(running[0]).toBeGreaterThanOrEqual(89);
  expect(Math.max(...opening)).toBeLessThan(40);
  expect(Math.min(...opening)).toBeGreaterThan(20);
});

test("a tick that a crowd of sockets keeps waiting cuts in", () => {
  const ticks = addRooms(1, () => 0);
  for (let socket = 0; socket < 1000; socket++) {
    scheduler.runOverdue();
    workedMs += 0.2;
  }
  expect(ticks[0]).toBe(6);
});

test("rooms spread evenly over the period, and those that share a moment all tick before any sends", () => {
  const calls = new Map();
  const note = (call) => () => calls.set(performance.now(), (calls.get(performance.now()) ?? "") + call);
  for (let room = 0; room < 16; room++) onTestFinished(scheduler.add(note("tick "), note("send ")));
  vi.advanceTimersByTime(100);
  expect(calls.size).toBeGreaterThanOrEqual(23);
  expect(new Set(calls.values())).toEqual(new Set(["tick tick send send "]));
});
