import { expect } from "vitest";
import { launchChromium } from "./testing/chromium.ts";
import { inMatch, test, until } from "./testing/harness.ts";

const STILL = { reducedMotion: "reduce" } as const;

async function chosenOptions(page) {
  await page.getByRole("dialog").waitFor();
  const labels = await page.getByRole("dialog").getByRole("button", { pressed: true }).allInnerTexts();
  return labels.map((label) => label.split("\n")[0]);
}

test("one click plays, under a remembered name, for at most 400 kB that the browser may keep", async ({
  visit,
}) => {
  const responses = [];
  const page = await visit("/", {
    ...STILL,
    prepare: (page) => page.on("response", (response) => responses.push(response)),
  });
  await page.getByLabel("Your name").fill("Aria");
  await page.getByRole("button", { name: "Play now" }).click();
  const roomId = await inMatch(page);
  expect(page.url()).toContain(`/#/play/${roomId}`);
  await until(page, () => window.nexusfall.scene.self);
  expect(await page.evaluate(() => [...window.nexusfall.link.state.players.values()][0].name)).toBe("Aria");

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Leave" }).click();
  expect(await page.getByLabel("Your name").inputValue()).toBe("Aria");
  await page.locator(".main-menu").getByRole("button", { name: "Watch" }).click();
  await until(page, () => window.nexusfall?.link.heroId === null);

  const bytes = await page.evaluate(() =>
    ["navigation", "resource"]
      .flatMap((type) => performance.getEntriesByType(type))
      .reduce((sum, entry) => sum + entry.transferSize, 0),
  );
  console.log(`Downloaded to play and watch: ${Math.round(bytes / 1000)} kB`);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(400_000);
  const code = responses.filter((response) => /\.(js|css)$/.test(response.url()));
  expect(code.length).toBeGreaterThan(2);
  for (const response of code) {
    expect(response.url()).toMatch(/-[\w-]{8}\.\w+$/);
    expect(response.headers()).toMatchObject({
      "content-encoding": expect.stringMatching(/br|gzip/),
      "cache-control": expect.stringContaining("immutable"),
    });
  }
});

test("the keyboard alone creates a private match, which is never listed, and is offered again", async ({
  visit,
  server,
}) => {
  const page = await visit("/", STILL);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.getByRole("button", { name: "Play now" }).waitFor();
  await press("ArrowDown", "Enter");
  await page.getByRole("dialog").waitFor();
  await press("ArrowLeft", "Space", "ArrowLeft", "Space");
  await page.getByRole("button", { name: "Versus" }).press("Enter");
  await press("ArrowRight", "ArrowRight", "Enter");
  await page.getByRole("button", { name: "To battle" }).press("Enter");

  await inMatch(page);
  const state = await page.evaluate(() => {
    const { mode, size, phase, private: isPrivate } = window.nexusfall.link.state;
    return { mode, size, phase, isPrivate };
  });
  expect(state).toEqual({ mode: "versus", size: "skirmish", phase: "waiting", isPrivate: true });
  expect(await (await fetch(`${server.url}/api/matches`)).json()).toEqual([]);

  await page.getByRole("button", { name: "Leave" }).click();
  await page.getByRole("button", { name: "Create a match" }).click();
  expect(await chosenOptions(page)).toEqual([
    "Versus",
    "Skirmish",
    "Causeway",
    "Normal",
    "In turn",
    "Private",
    "Wait for friends",
  ]);
});

test("the create dialog opens on a stored setup that names no flags, and hands the focus back", async ({
  visit,
}) => {
  const prepare = (page) =>
    page.addInitScript(() => localStorage.setItem("nexusfall.setup", "versus war caldera hard"));
  const page = await visit("/", { ...STILL, prepare });
  for (const close of [
    () => page.keyboard.press("Escape"),
    () => page.getByLabel("Close").click(),
    () => page.mouse.click(1, 1),
  ]) {
    await page.getByRole("button", { name: "Create a match" }).press("Enter");
    expect(await chosenOptions(page)).toEqual(["Versus", "War", "Caldera", "Hard", "In turn"]);
    await close();
    await page.locator("dialog").waitFor({ state: "detached" });
    expect(await page.locator(":focus").textContent()).toBe("Create a match");
  }
});

test("the match list shows all its words on a small phone, and moves no button as it fills", async ({
  visit,
}) => {
  const matches = [];
  const players = ["Wolfeschlegelsteinha", "Aria", ""];
  const match = {
    roomId: "a",
    mode: "versus",
    size: "skirmish",
    arena: "causeway",
    phase: "waiting",
    players,
    heroIds: [0, 1, 2],
    freeSeats: 5,
    spectators: 12,
  };
  const page = await visit("/", {
    ...STILL,
    viewport: { width: 640, height: 400 },
    prepare: (page) => page.route("**/api/matches", (route) => route.fulfill({ json: matches })),
  });
  await page.getByText("The field is quiet").waitFor();
  const menuBefore = await page.locator(".main-menu").boundingBox();
  matches.push(match);
  await page.getByRole("listitem").waitFor();
  expect(await page.locator(".main-menu").boundingBox()).toEqual(menuBefore);
  for (const [width, height] of [
    [360, 640],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    const cutOff = await page
      .locator(".match-list, .match-list :is(ul, li, p)")
      .evaluateAll((parts) =>
        parts
          .filter((part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight)
          .map((part) => part.textContent),
      );
    expect(cutOff).toEqual([]);
  }
});

test("a name that looks like markup stays text in the list and in the match", async ({ visit }) => {
  const name = "<img src=x><b>한😀";
  await inMatch(await visit("/#/create?size=skirmish&wait", { name }));
  const guest = await visit("/", STILL);
  await guest.getByRole("listitem").getByText(name).waitFor();
  expect(await guest.locator("img[src=x]").count()).toBe(0);

  await guest.getByLabel("Your name").fill("👩‍🚀".repeat(30));
  expect(await guest.getByLabel("Your name").inputValue()).toBe("👩‍🚀".repeat(20));
  await guest.getByRole("button", { name: "Join" }).click();
  await guest.locator(".waiting-room").getByText(name, { exact: true }).waitFor();
  await guest.locator(".waiting-room").getByText("👩‍🚀".repeat(20), { exact: true }).waitFor();
  expect(await guest.locator("img[src=x]").count()).toBe(0);
});

test("the page is in Korean for a Korean browser, until English is chosen", async ({ visit }) => {
  const page = await visit("/#/play/nosuchroom", { ...STILL, locale: "ko-KR" });
  expect(await page.getByRole("alert").textContent()).toBe("이미 끝났거나 존재하지 않는 경기입니다.");
  await page.getByRole("button", { name: "처음으로" }).click();
  await page.getByRole("button", { name: "바로 시작" }).waitFor();
  expect(await page.getAttribute("html", "lang")).toBe("ko");

  await page.getByRole("button", { name: "한국어" }).click();
  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("button", { name: "Close" }).click();
  await page.getByRole("button", { name: "Play now" }).waitFor();
  await page.reload();
  await page.getByRole("button", { name: "Play now" }).waitFor();
  expect(await page.getAttribute("html", "lang")).toBe("en");
});

test("a browser without WebGL is told so, and starts no match", async ({ server }) => {
  const browser = await launchChromium(["--disable-3d-apis"]);
  try {
    const page = await browser.newPage({ locale: "en" });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(`${server.url}/#/play`);
    await page.getByRole("alert").getByText("no WebGL").waitFor();
    // The title screen starts a renderer of its own.
    await page.getByRole("button", { name: "Front page" }).click();
    await page.getByRole("button", { name: "Play now" }).click();
    await page.getByRole("alert").getByText("no WebGL").waitFor();
    expect(errors).toEqual([]);
    expect(await (await fetch(`${server.url}/api/matches`)).json()).toEqual([]);
  } finally {
    await browser.close();
  }
});
