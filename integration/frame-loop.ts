import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { fromAngle } from "@nexusfall/shared/math/vec";
import { type HeroInput, NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import type { JoinOptions } from "@nexusfall/shared/protocol/matchmaking";
import type { MatchRequest } from "../client/net/match-entrance.ts";
import { MatchLink } from "../client/net/match-link.ts";
import type { Scene } from "../client/net/scene.ts";
import { ServerApi } from "../client/net/server-api.ts";

/** The page's own link, to a port on loopback. Without a `player` key, it is a new person. */
export function joinThrough(
  port: number,
  target: MatchRequest["target"],
  options: JoinOptions = {},
): MatchLink {
  const server = new ServerApi(() => `http://127.0.0.1:${port}/`);
  return new MatchLink(server, { target, options: { player: randomUUID(), ...options } });
}

/** Drives a link at about 60 frames a second, as a page would, until `look` returns true. */
export async function playUntil(
  link: MatchLink,
  controls: (seconds: number) => Partial<HeroInput>,
  look: (scene: Scene, seconds: number) => boolean,
): Promise<void> {
  const started = performance.now();
  for (;;) {
    const now = performance.now();
    const seconds = (now - started) / 1000;
    if (look(link.frame(now, { ...NO_INPUT, ...controls(seconds) }), seconds)) return;
    await sleep(16);
  }
}

/** Presses slantwise into the rock nearest the hero, to and fro along it, and dashes whenever it can. */
export function scrapeAlongWalls(link: MatchLink, seconds: number): Partial<HeroInput> {
  const hero = link.state.heroes[link.heroId ?? 0];
  const [wall] = link.state.walls
    .map(({ x, y }) => ({ x: x - hero.x, y: y - hero.y }))
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const move = fromAngle(Math.atan2(wall.y, wall.x) + Math.sin(seconds * 1.3));
  return { moveX: move.x, moveY: move.y, aim: seconds, fire: true, dash: true };
}
