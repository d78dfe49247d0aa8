import { expect, test } from "vitest";
import { CpuBudget } from "./cpu-budget.ts";
import { LabSession } from "./lab-session.ts";

const LOAD = { name: "load", payload: new TextEncoder().encode("{}") };

function spentSession() {
  const budget = new CpuBudget(() => 0);
  budget.creditMs = -Infinity;
  return { budget, session: new LabSession(budget) };
}

test("a Lab that has used its share of the processor reads no file until it has earned more", () => {
  const { budget, session } = spentSession();
  const answers = () => Buffer.concat(session.tick().frames).includes("verdict");
  session.receive(LOAD);
  expect([answers(), answers()]).toEqual([false, false]);
  budget.creditMs = 0;
  expect(answers()).toBe(true);
});

test("commands that pile up past the limit are reported as a flood", () => {
  const { session } = spentSession();
  for (let count = 0; count < 2000; count++) session.receive({ name: "step" });
  expect(session.tick().isFlooded).toBe(false);
  session.receive({ name: "step" });
  expect(session.tick().isFlooded).toBe(true);
});
