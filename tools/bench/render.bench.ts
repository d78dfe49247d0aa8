import { UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { launchChromium } from "../../client/e2e/testing/chromium.ts";
import { openStudio } from "../../client/render/testing/open-studio.ts";
import { printTable, verdict } from "../report/table.ts";
import type { Timing } from "./render-contenders.ts";

const BULLETS = 1000;
const WARM_UP = 60;
const FRAMES = 150;
const TARGET = { scriptMs: 4, drawCalls: 30, speedUp: 2 };

const browser = await launchChromium();
try {
  const script = new URL("render-contenders.ts", import.meta.url);
  const page = await openStudio(browser, { viewport: { width: 1280, height: 720 } }, script);
  const [game, sorted, unsorted] = await page.evaluate<Timing[]>(
    `race(${UNIT_LIMITS.war}, ${BULLETS}, ${WARM_UP}, ${FRAMES})`,
  );
  const row = (name: string, { medianMs, p95Ms, drawCalls }: Timing): (string | number)[] => [
    name,
    medianMs.toFixed(1),
    p95Ms.toFixed(1),
    drawCalls,
    (medianMs / game.medianMs).toFixed(1),
  ];
  const speedUp = sorted.medianMs / game.medianMs;

  printTable(
    `Drawing ${UNIT_LIMITS.war} staged units and ${BULLETS} bullets at 1280 x 720, ${FRAMES} frames taken in turn`,
    ["", "Script, median ms", "p95 ms", "Draw calls", "Times the game's"],
    [
      row("The game's whole picture", game),
      row("A Sprite a unit and bullet, in depth order as the game's are, and nothing else", sorted),
      row("The same, in no order", unsorted),
    ],
  );
  printTable(
    "Targets",
    ["Target", "Result", ""],
    [
      [
        `At most ${TARGET.scriptMs} ms of script a frame`,
        `${game.medianMs.toFixed(1)} ms`,
        verdict(game.medianMs <= TARGET.scriptMs),
      ],
      [`At most ${TARGET.drawCalls} draw calls`, game.drawCalls, verdict(game.drawCalls <= TARGET.drawCalls)],
      [
        `At least ${TARGET.speedUp} times as fast as a Sprite a unit`,
        `${speedUp.toFixed(1)} times`,
        verdict(speedUp >= TARGET.speedUp),
      ],
    ],
  );
} finally {
  await browser.close();
}
