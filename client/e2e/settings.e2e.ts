import { expect } from "vitest";
import { COARSE, inMatch, test } from "./testing/harness.ts";
import { ownHero, QUIET_MATCH, recordDeeds } from "./testing/heroes.ts";

const STILL = { ...COARSE, reducedMotion: "reduce" } as const;

test("keys that are rebound on the title screen play, and automatic fire needs no hand", async ({
  visit,
}) => {
  const page = await visit("/", STILL);
  await page.getByRole("button", { name: "Settings" }).press("Enter");
  await page.getByRole("button", { name: "Automatic aim and fire" }).press("Space");
  await page.getByRole("button", { name: "Controls" }).press("Enter");
  await page.getByRole("button", { name: "Move: D" }).press("Enter");
  await page.keyboard.press("F5");
  await page.getByText("That key is reserved").waitFor();
  await page.keyboard.press("KeyL");
  await page.getByRole("button", { name: "Skill: E" }).press("Space");
  await page.keyboard.press("Space");
  await page.getByRole("button", { name: "Dash: E" }).press("Enter");
  await page.keyboard.press("Escape");
  await page.getByText("Choose a key to change it.").waitFor();

  await page.goto(`${QUIET_MATCH}&team=blue`);
  await page.reload();
  await inMatch(page);
  await page.locator(".ability.skill").getByText("Space").waitFor();
  const deeds = await recordDeeds(page);
  const { x } = await ownHero(page);
  await page.keyboard.down("Space");
  await expect.poll(deeds).toEqual(["skill"]);
  await page.keyboard.down("KeyL");
  await expect.poll(async () => (await ownHero(page)).x).toBeGreaterThan(x + 1);
  await expect.poll(deeds).toEqual(["fire", "skill"]);
});

test("what version 0.1 stored still opens whole", async ({ visit }) => {
  const stored = {
    name: "아리아",
    language: "ko",
    volume: "0.25",
    setup: "versus war caldera hard",
    learned: "move fire",
  };
  const page = await visit("/", {
    ...STILL,
    prepare: (page) =>
      page.addInitScript((stored) => {
        for (const [key, value] of Object.entries(stored)) localStorage.setItem(`nexusfall.${key}`, value);
      }, stored),
  });
  expect(await page.getByLabel("이름").inputValue()).toBe("아리아");
  await page.getByRole("button", { name: "설정" }).click();
  expect(await page.getByRole("slider").first().inputValue()).toBe("0.25");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "경기 만들기" }).click();
  await page.getByRole("button", { name: "칼데라", pressed: true }).waitFor();
  await page.goto(QUIET_MATCH);
  expect(await page.locator(".hint").getAttribute("data-lesson")).toBe("dash");
});

test("a language is fetched only when chosen, and one that cannot be leaves English and says why", async ({
  visit,
}) => {
  const fetched = [];
  const page = await visit("/", {
    ...STILL,
    prepare: (page) => page.on("request", (request) => fetched.push(request.url())),
  });
  await page.getByRole("button", { name: "English" }).click();
  expect(fetched.filter((url) => url.includes("korean"))).toEqual([]);
  await page.route("**/korean-*", (route) => route.abort());
  await page.getByRole("button", { name: "한국어" }).click();
  await page.getByRole("alert").getByText("That language did not load").waitFor();
  await page.unrouteAll();
  await page.reload();
  await page.getByRole("button", { name: "바로 시작" }).waitFor();
});
