// Takes the docs' pictures of the game from matches of bots: `npx tsx tools/figures/matches.ts [name ...]`.
// It needs Chromium, and `img2webp` (Debian's `webp`) for the animation, whose name is "battle".
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { launchChromium } from "../../client/e2e/testing/chromium.ts";
import { openStudio } from "../../client/render/testing/open-studio.ts";
import { RecordedRound } from "../../server/recordings/testing/recorded-round.ts";
import type { Take } from "./replay-camera.ts";
import { ANIMATION, SHEETS, type Subject } from "./subjects.ts";

const FOLDER = "docs/images";
const SEED = 1;
/** Recorded past the search, for a subject's delay and the frames that follow. */
const SPARE_SECONDS = 5;
const STILL = { frames: 1, framesASecond: 15 };
/** It keeps the animation under 2 MB. */
const WEBP_QUALITY = 32;

/** Plays each match once, however many subjects are in it, and finds the best moment of each. */
async function scout(subjects: readonly Subject[]): Promise<Omit<Take, keyof typeof STILL>[]> {
  const takes = [];
  const matchOf = ({ setup, seconds }: Subject): string => JSON.stringify([setup, seconds]);
  for (const key of new Set(subjects.map(matchOf))) {
    const inIt = subjects.filter((subject) => matchOf(subject) === key);
    const [{ setup, seconds }] = inIt;
    const match = new RecordedRound(setup, SEED);
    const { world } = match.round;
    const best = inIt.map(({ span }) => ({ worth: -Infinity, tick: 0, centre: { x: 0, y: 0 }, span }));
    while (world.time < seconds + SPARE_SECONDS && !match.isOver) {
      match.step();
      inIt.forEach(({ spot, delay }, index) => {
        const seen = world.time < seconds && spot(world);
        if (seen && seen.worth > best[index].worth)
          Object.assign(best[index], {
            worth: seen.worth,
            centre: seen.at,
            tick: world.tick + delay * TICK_RATE,
          });
      });
    }
    const file = Buffer.from(await match.file()).toString("base64");
    for (const [index, subject] of inIt.entries()) {
      if (best[index].tick === 0) throw new Error(`Nothing like "${subject.caption}" happened in ${key}.`);
      takes[subjects.indexOf(subject)] = { file, ...best[index] };
    }
  }
  return takes;
}

function bytesOf(dataUrl: string): Buffer {
  return Buffer.from(dataUrl.split(",")[1], "base64");
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : ["battle", ...Object.keys(SHEETS)];
const browser = await launchChromium();
const page = await openStudio(browser, {}, new URL("replay-camera.ts", import.meta.url));

async function film(
  { tile, subjects }: Pick<typeof ANIMATION, "tile" | "subjects">,
  length = STILL,
): Promise<string[]> {
  await page.setViewportSize(tile);
  const pictures = [];
  for (const take of await scout(subjects))
    pictures.push(...(await page.evaluate((take) => window.replayCamera.film(take), { ...take, ...length })));
  return pictures;
}

for (const [name, sheet] of Object.entries(SHEETS).filter(([name]) => wanted.includes(name))) {
  const tiles = (await film(sheet)).map((picture, index): [string, string] => [
    picture,
    sheet.subjects[index].caption,
  ]);
  const picture = await page.evaluate(({ tiles, columns }) => window.replayCamera.sheet(tiles, columns), {
    tiles,
    columns: sheet.columns,
  });
  writeFileSync(`${FOLDER}/${name}.jpg`, bytesOf(picture));
}

if (wanted.includes("battle")) {
  const { seconds, framesASecond } = ANIMATION;
  const folder = mkdtempSync(join(tmpdir(), "nexusfall-"));
  const frames = (await film(ANIMATION, { frames: Math.round(seconds * framesASecond), framesASecond })).map(
    (picture, index) => {
      writeFileSync(join(folder, `${index}.png`), bytesOf(picture));
      return join(folder, `${index}.png`);
    },
  );
  const options = `-lossy -m 5 -q ${WEBP_QUALITY} -d ${Math.round(1000 / framesASecond)}`.split(" ");
  execFileSync("img2webp", [...options, ...frames, "-o", `${FOLDER}/battle.webp`]);
  rmSync(folder, { recursive: true });
}
await browser.close();
