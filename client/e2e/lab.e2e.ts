import { execFile } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { GameServer } from "./testing/game-server.ts";
import { COARSE, PHONE, test } from "./testing/harness.ts";

/** The smallest window with the panels beside the world. */
const viewport = { width: 820, height: 460 };

function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Drags between two points, each given as shares of the world. */
async function drag(page: Page, from: [number, number], to = from) {
  const { x, y, width, height } = await page.locator(".lab-overlay").boundingBox();
  await page.mouse.move(x + from[0] * width, y + from[1] * height);
  await page.mouse.down();
  await page.mouse.move(x + to[0] * width, y + to[1] * height);
  await page.mouse.up();
}

async function save(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), scenario: JSON.parse(readFileSync(path, "utf8")) };
}

function openFile(page: Page, content: string) {
  const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

function textOf(page: Page, selector: string) {
  return expect.poll(() => page.locator(selector).innerText());
}

test("a scenario drawn in the Lab outlives a reload, a link and an Undo, and runs from the command line", async ({
  visit,
}) => {
  const page = await visit("/#/lab", { viewport, ...COARSE });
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
  await page.getByRole("link", { name: "The Lab" }).click();
  await press(page, "The Lab");
  await press(page, "Undo");
  await textOf(page, ".lab-slider:has([aria-label='Orbit radius']) b").toBe("7.5");
  await page.keyboard.press("Control+Shift+Z");

  const { name, path } = await save(page);
  expect(name).toBe("my-scenario.json");
  const args = ["run", "-s", "sim", "--", path, "--trace"];
  const { stdout } = await promisify(execFile)("npm", args, { maxBuffer: 1e8 });
  const { units, heroes, boss } = JSON.parse(stdout.split("\n")[90]);
  expect(units.length).toBeGreaterThan(4);
  expect(Math.hypot(boss.x - heroes[0].x, boss.y - heroes[0].y)).toBeCloseTo(4 * Math.cos(0.2), 0);
});

test("the modes are compared, a unit is inspected, and a bad file changes nothing", async ({ visit }) => {
  const page = await visit("/#/lab", { viewport, ...COARSE });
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

  const onScreen = () => page.locator(".lab-bar, .lab-trials, .lab-unit, select").allInnerTexts();
  const before = await onScreen();
  await openFile(page, '{ "units": [{ "<b>teem</b>": "blue" }] }');
  await textOf(page, "[role=alert]").toContain('units[0]["<b>teem</b>"]: unknown field');
  await openFile(page, " ".repeat(2_000_000));
  await textOf(page, "[role=alert]").toContain("larger than the Lab's limit of 128 kB");
  expect(await onScreen()).toEqual(before);
});

test("keys run the world whichever control was used last, and an emptied field gets its number back", async ({
  visit,
}) => {
  const page = await visit("/#/lab", { viewport, ...COARSE });
  const [play, pause] = ["Play", "Pause"].map((name) => page.getByRole("button", { name, exact: true }));
  await page.getByLabel("Flow field").click();
  await page.keyboard.press("Space");
  await play.waitFor();
  expect(await page.getByLabel("Flow field").isChecked()).toBe(true);

  await page.getByLabel("Scenario").focus();
  await page.keyboard.press("r");
  await textOf(page, "[role=timer]").toBe("0.00");
  expect(await page.getByLabel("Scenario").inputValue()).toBe("blocked-front");

  await page.getByLabel("Seconds").fill("25");
  await page.keyboard.press("Space");
  await pause.waitFor();
  await textOf(page, ".lab-clock").toContain("/ 25 s");
  await page.getByLabel("Seconds").fill("");
  await page.keyboard.press("Enter");
  expect(await page.getByLabel("Seconds").inputValue()).toBe("25");
  expect(await page.getByRole("alert").count()).toBe(0);

  await page.getByRole("button", { name: "Erase" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  expect(await page.getByLabel("Probes of all in view").isChecked()).toBe(true);

  await page.getByRole("button", { name: "Pause" }).click();
  for (const [width, height] of [
    [1000, 600],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    const overflow = await page.locator("#trial-basic").evaluate((card) => {
      for (const count of card.querySelectorAll("[data-figure] b")) count.firstChild.data = "4,000";
      return [...card.querySelectorAll(".stack, .lab-figure")].map(
        (part) => part.scrollWidth - part.clientWidth,
      );
    });
    expect(overflow).toEqual([0, 0, 0, 0]);
  }
});

test("a wall drawn with times is an outline while it does not stand, and is saved with them", async ({
  visit,
}) => {
  const page = await visit("/#/lab", { viewport, ...COARSE });
  const hasOutline = () =>
    expect.poll(() =>
      page.locator(".lab-overlay").evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return data.some((byte) => byte > 0);
      }),
    );
  await page.getByLabel("Scenario").selectOption("empty");
  await page.locator(".lab-trials").waitFor({ state: "detached" });
  await press(page, "Pause");
  await press(page, "Wall");
  await page.getByLabel("From (s)").fill("0.1");
  await page.getByLabel("Until (s)").fill("0.05");
  await drag(page, [0.5, 0.4], [0.6, 0.6]);
  await textOf(page, "[role=alert]").toContain("walls[0].until: must be later than from (0.1), not 0.05");
  await press(page, "Dismiss");
  await page.getByLabel("Until (s)").fill("0.2");
  await drag(page, [0.5, 0.4], [0.6, 0.6]);
  await press(page, "Inspect");
  for (const isOutlined of [true, false, true]) {
    await hasOutline().toBe(isOutlined);
    for (let tick = 0; tick < 3; tick++) await page.keyboard.press(".");
  }

  await press(page, "Erase");
  await drag(page, [0.55, 0.5]);
  await press(page, "Inspect");
  await hasOutline().toBe(false);
  await press(page, "Undo");
  await press(page, "Wall");
  await page.getByLabel("From (s)").fill("");
  await drag(page, [0.3, 0.4]);
  const { walls } = (await save(page)).scenario;
  expect(walls.map(({ from, until }) => [from, until])).toEqual([
    [0.1, 0.2],
    [undefined, 0.2],
  ]);
});

test("with the Wall tool, two fingers zoom and one finger draws", async ({ visit }) => {
  const page = await visit("/#/lab", { ...PHONE, viewport, ...COARSE });
  await page.getByLabel("Scenario").selectOption("empty");
  await page.locator(".lab-trials").waitFor({ state: "detached" });
  await press(page, "Wall");
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...xs) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 250, id })) });
  const drawWall = async () => {
    await touch("touchStart", 400);
    await touch("touchMove", 600);
    await touch("touchEnd");
  };
  await drawWall();
  await touch("touchStart", 480);
  await touch("touchMove", 460);
  await touch("touchStart", 460, 560);
  await touch("touchMove", 410, 610);
  await touch("touchEnd");
  await drawWall();

  const { walls } = (await save(page)).scenario;
  expect(walls).toHaveLength(2);
  expect(walls[1].width / walls[0].width).toBeCloseTo(0.5, 1);
});

test("after a restart of the server, the Lab goes on with the drawing, the pause and the gizmos", async ({
  visit,
  server,
}) => {
  const page = await visit("/#/lab", { viewport, ...COARSE });
  await page.getByLabel("Scenario").selectOption("empty");
  await page.locator(".lab-trials").waitFor({ state: "detached" });
  await press(page, "Pause");
  await press(page, "Nexus");
  await press(page, "Red");
  await drag(page, [0.8, 0.5]);

  server.process.kill("SIGTERM");
  await once(server.process, "exit");
  const notice = page.getByText("Reconnecting");
  await notice.waitFor();
  await press(page, "Units");
  await press(page, "Blue");
  await drag(page, [0.2, 0.5]);

  const restarted = await GameServer.start({ PORT: new URL(server.url).port });
  onTestFinished(() => restarted.kill());
  await notice.waitFor({ state: "detached" });
  await textOf(page, ".lab-unit").toMatch(/^Unit 0 · /);
  for (let tick = 0; tick < 3; tick++) await page.keyboard.press(".");
  await textOf(page, "[role=timer]").toBe("0.10");
  await textOf(page, ".lab-unit").toMatch(/^Unit 0 · moving/);
});

test("the boss is changed for another, whose phases and sliders replace the dragon's", async ({ visit }) => {
  const page = await visit("/#/lab", { viewport, ...COARSE });
  await page.getByLabel("Scenario", { exact: true }).selectOption("boss-duel");
  for (const [boss, phase] of [
    ["Wyrm", /slither|burrow/],
    ["Colossus", /march|stamp/],
  ] as const) {
    await press(page, boss);
    await textOf(page, ".lab-boss [aria-current=true]").toMatch(phase);
    expect(await page.getByRole("slider").count()).toBe(2);
  }
});
