import { DRAGON } from "@nexusfall/shared/content/bosses/dragon";
import { expect, test } from "vitest";
import { News } from "./news.ts";

const ADVICE = "Stand by a rock, and let it charge into that";
const WAKING = { kind: "bossWoke", team: 1, hero: -1, x: 0, y: 0 };

/** The lines under the headlines that are seen in 20 s, with the boss on the field. `events` come in the first frame. */
function detailsSeen(news, { self = { team: 0, health: 1 }, events = [], seenFrom = 0 } = {}) {
  const seen = new Map();
  for (let time = 0; time < 20; time += 0.5) {
    const boss = { kind: DRAGON, team: 1 };
    const scene = { round: 1, self, boss, terrain: { height: 60 }, events: time === 0 ? events : [] };
    news.report(scene, { round: 1, mode: "raid" }, [], time >= seenFrom, 0.5);
    const headline = news.headline.value;
    if (headline && time >= seenFrom) seen.set(headline.id, headline.detail());
  }
  return [...seen.values()];
}

test.for([
  ["sees it wake", { events: [WAKING] }],
  ["arrives later", {}],
  ["has the menu open as it wakes", { events: [WAKING], seenFrom: 6 }],
])("a player who %s is told the goal and the boss's opening, once each", ([, story]) => {
  expect(detailsSeen(new News(), story).sort()).toEqual([ADVICE, "and keep the horde off your nexus"]);
});

test("a spectator is told how to look around, unless that is skipped", () => {
  expect(detailsSeen(new News(), { self: null })).toEqual(["Drag to look around, scroll to zoom"]);
  const news = new News();
  news.skipCameraHints();
  expect(detailsSeen(news, { self: null })).toEqual([]);
});
