import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { test } from "./testing/harness.ts";

/** The smallest window with the docks beside the stage. */
const viewport = { width: 820, height: 460 };

function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Drags between two points, each given as shares of the stage. */
async function drag(page: Page, from: [number, number], to = from) {
  const { x, y, width, height } = await page.locator(".lab-overlay").boundingBox();
  await page.mouse.move(x + from[0] * width, y + from[1] * height);
  await page.mouse.down();
  await page.mouse.move(x + to[0] * width, y + to[1] * height);
  await page.mouse.up();
}

async function save(page: Page): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  return download.path();
}

function openFile(page: Page, content: string) {
  const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

function textOf(page: Page, selector: string) {
  return expect.poll(() => page.locator(selector).innerText());
}

test("a scenario drawn in the Lab is saved, runs from the command line, and outlives a reload", async ({
  visit,
}) => {
  const page = await visit("/#/lab", { viewport });
  await page.getByLabel("Scenario").selectOption("empty");
  await page.locator(".lab-trials").waitFor({ state: "detached" });
  await press(page, "Wall");
  await drag(page, [0.5, 0.4], [0.5, 0.6]);
  await press(page, "Units");
  await drag(page, [0.2, 0.45], [0.3, 0.55]);
  await page.locator(".lab-trials").waitFor();
  await press(page, "Hero");
  await drag(page, [0.6, 0.3]);
  await press(page, "Boss");
  await drag(page, [0.7, 0.6]);
  await page.getByRole("slider", { name: "Orbit radius" }).fill("4");
  await page.reload();
  await page.locator(".lab-boss").waitFor();

  const args = ["run", "-s", "sim", "--", await save(page), "--trace"];
  const { stdout } = await promisify(execFile)("npm", args, { maxBuffer: 1e8 });
  const { units, heroes, boss } = JSON.parse(stdout.split("\n")[90]);
  expect(units.length).toBeGreaterThan(4);
  expect(Math.hypot(boss.x - heroes[0].x, boss.y - heroes[0].y)).toBeCloseTo(4 * Math.cos(0.2), 0);
});

test("the modes are compared, a unit is inspected, and a bad file changes nothing", async ({ visit }) => {
  const page = await visit("/#/lab", { viewport });
  const nexuses = [{ team: "red", x: 48, y: 27, invulnerable: true }];
  const units = [
    { team: "blue", x: 43, y: 27 },
    { team: "blue", x: 45, y: 27, rows: 3, spacing: 0.7, hold: true },
  ];
  await press(page, "2×");
  await openFile(page, JSON.stringify({ seconds: 5, nexuses, units }));
  await textOf(page, ".lab-clock").toMatch(/^5.00 \/ 5 s\s*Finished/);
  await textOf(page, "#trial-context [data-figure=attackers] b").toBe("1");
  await textOf(page, "#trial-basic [data-figure=stuck] b").toBe("1");
  await textOf(page, ".lab-unit").toBe("Unit 0 · attacking · fallback 0");
  await drag(page, [0.44, 0.5]);
  await textOf(page, ".lab-unit").toMatch(/^Unit [123] · /);

  const onScreen = () => page.locator(".lab-bar, .lab-trials, .lab-unit, #built-in").allInnerTexts();
  const before = await onScreen();
  await openFile(page, '{ "units": [{ "<b>teem</b>": "blue" }] }');
  await textOf(page, "[role=alert]").toContain('units[0]["<b>teem</b>"]: unknown field');
  await openFile(page, " ".repeat(2_000_000));
  await textOf(page, "[role=alert]").toContain("larger than the Lab's limit of 128 kB");
  expect(await onScreen()).toEqual(before);
});
