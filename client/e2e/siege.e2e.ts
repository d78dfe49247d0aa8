import { expect } from "vitest";
import { COARSE, test } from "./testing/harness.ts";

test("one click starts the daily siege, and its bar counts the waves", async ({ visit }) => {
  const page = await visit("/", COARSE);
  await page.getByRole("button", { name: "Daily siege" }).click();
  await expect.poll(() => page.locator(".battle-bar").textContent()).toMatch(/Wave [1-9]/);
  expect(await page.evaluate(() => window.nexusfall.link.state.daily)).toMatch(/^\d{4}-\d\d-\d\d$/);
});
