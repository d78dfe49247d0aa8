import { TICK_RATE } from "@nexusfall/shared/content/match";
import { LAB_LIMITS } from "@nexusfall/shared/protocol/lab";
import { expect, test } from "vitest";
import { CpuBudget } from "./cpu-budget.ts";

test.each([
  [1, 0.5],
  [1, 40],
  [4, 3],
])("%d greedy Labs with steps of %d ms take their share of the processor, in equal parts", (labs, stepMs) => {
  const SECONDS = 60;
  const clocks = Array.from({ length: labs }, () => ({ ms: 0 }));
  const budgets = clocks.map((clock) => new CpuBudget(() => clock.ms));
  for (let tick = 0; tick < SECONDS * TICK_RATE; tick++) {
    budgets.forEach((budget, index) => {
      budget.earn();
      while (!budget.isSpent) budget.spend(() => (clocks[index].ms += stepMs));
    });
  }
  for (const budget of budgets) budget.close();
  for (const { ms } of clocks) expect(ms / 1000 / SECONDS).toBeCloseTo(LAB_LIMITS.cpuShare / labs, 2);
});

test("closing a Lab and opening another does not cancel a debt", () => {
  let ms = 0;
  const first = new CpuBudget(() => ms);
  first.spend(() => (ms += 500));
  first.close();
  const second = new CpuBudget();
  for (let tick = 0; tick < TICK_RATE; tick++) second.earn();
  expect(second.isSpent).toBe(true);
  second.close();
});
