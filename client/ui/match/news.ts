import "./news.css";
import { type EventKind, type GameEvent, NOBODY } from "@nexusfall/shared/content/events";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import { device } from "../../input/device.ts";
import type { Scene } from "../../net/scene.ts";
import { el } from "../dom.ts";
import { isolate } from "../text/format.ts";
import { text } from "../text/text.ts";
import type { Seat } from "./seats.ts";

const MAX_LINES = 5;
const LINE_MS = 7000;
const HEADLINE_MS = 4000;
const HEADLINES: EventKind[] = ["bossWoke", "bossEnraged", "bossFell", "suddenDeath", "nexusFell"];

function describe({ kind, team, hero }: GameEvent, seats: Seat[]): string | null {
  switch (kind) {
    case "shockwave":
      return null;
    case "bannerPlanted":
    case "squadSummoned":
    case "heroFell": {
      const seat: Seat | undefined = seats[hero];
      // Bots use their abilities too often for it to be news.
      return seat && (seat.player || kind === "heroFell") ? text.events[kind](isolate(seat.name)) : null;
    }
    case "bossFell":
      return team === NOBODY ? null : text.events[kind](text.teams[team]);
    default:
      return text.events[kind](text.teams[team]);
  }
}

function showFor(milliseconds: number, item: HTMLElement): HTMLElement {
  item.style.setProperty("--life", `${milliseconds}ms`);
  setTimeout(() => item.remove(), milliseconds);
  return item;
}

/** Tells what happens: everything in the feed, and what changes the match as a headline. */
export class News {
  readonly feed = el("div.feed", { role: "log" });
  readonly headline = el("div.headline", { role: "status" });
  private briefed = "";

  report(scene: Scene, state: MatchState, seats: Seat[]): void {
    if (state.running) this.brief(scene, state);
    for (const event of scene.events) {
      const line = describe(event, seats);
      if (!line) continue;
      this.feed.append(showFor(LINE_MS, el("p.name", { "data-team": event.team }, line)));
      if (this.feed.childElementCount > MAX_LINES) this.feed.firstElementChild?.remove();
      const ownNexus = event.kind === "nexusInDanger" && event.team === scene.self?.team;
      if (ownNexus || HEADLINES.includes(event.kind)) this.announce(event.team, line);
    }
  }

  /** A player is told the goal in each round, and a spectator how to look around, once. */
  private brief({ self }: Scene, { round, mode }: MatchState): void {
    const occasion = self ? `round ${round}` : "watching";
    if (occasion === this.briefed) return;
    this.briefed = occasion;
    const [title, detail] = self ? text.goals[mode] : [text.spectating, text.cameraHints[device]];
    this.announce(NOBODY, title, detail);
  }

  private announce(team: number, title: string, detail?: string): void {
    const item = el("div", { "data-team": team }, el("h2", title), detail ? el("p", detail) : null);
    this.headline.replaceChildren(showFor(HEADLINE_MS, item));
  }
}
