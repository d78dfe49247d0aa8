import { type EventKind, type GameEvent, NOBODY } from "@nexusfall/shared/content/events";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import { signal } from "@preact/signals";
import { device } from "../../input/device.ts";
import type { Scene } from "../../net/scene.ts";
import { isolate } from "../text/format.ts";
import { text } from "../text/text.ts";
import { goalWords } from "./mode-words.ts";
import type { Seat } from "./seats.ts";

const MAX_LINES = 5;
export const LINE_SECONDS = 7;
export const HEADLINE_SECONDS = 4;
/** A briefing that was cut off sooner than this is given again. */
const READ_SECONDS = 2.5;
const NOTICE_SECONDS = 4;
export const LONG_NOTICE_SECONDS = 12;
const WATCHING = "watching";
const HEADLINES: EventKind[] = [
  "bossWoke",
  "bossDives",
  "bossEnraged",
  "bossFell",
  "suddenDeath",
  "nexusFell",
];

/** Words are looked up when they are shown, so that they follow a change of language. */
type Words = () => string;

interface Item {
  id: number;
  team: number;
  words: Words;
  /** On the clock of frames drawn, which stands still in a hidden tab. */
  until: number;
}

interface Headline extends Item {
  detail?: Words;
  /** For a briefing: the round, or the watching, that it is about. */
  occasion?: string;
}

function isNews(kind: EventKind): kind is EventKind & keyof typeof text.events {
  return kind in text.events;
}

function describe({ kind, team, hero, y }: GameEvent, seats: Seat[], height: number): Words | null {
  if (!isNews(kind)) return null;
  switch (kind) {
    case "bannerPlanted":
    case "squadSummoned":
    case "heroRevived":
    case "heroFell": {
      const seat: Seat | undefined = seats[hero];
      // Bots use their abilities too often for it to be news.
      return seat && (seat.player || kind === "heroFell")
        ? () => text.events[kind](isolate(seat.name))
        : null;
    }
    case "laneSurged":
    case "shieldWall":
    case "riderSwarm":
    case "siegeTrain":
      // A legion's seven lanes share the three names.
      return () => text.events[kind](text.teams[team], text.lanes[Math.floor((3 * y) / height)]);
    case "bossFell":
      return team === NOBODY ? null : () => text.events[kind](text.teams[team]);
    default:
      return () => text.events[kind](text.teams[team]);
  }
}

/** A player is told how to make the boss's opening as it wakes, and what the ground is worth as it rages. */
function adviceOn(kind: EventKind, { self, boss }: Scene): Words | undefined {
  if (!self || !boss) return undefined;
  if (kind === "bossEnraged" && boss.team !== NOBODY) return () => text.exposureNote;
  return kind === "bossWoke" ? () => text.bosses[boss.kind.name][1] : undefined;
}

/** Tells what happens: everything in the feed, what changes the match as a headline, and the rest as a notice. */
export class News {
  readonly feed = signal<Item[]>([]);
  readonly headline = signal<Headline | null>(null);
  readonly notice = signal<Item | null>(null);
  private clock = 0;
  private count = 0;
  private round = NaN;
  private briefed = "";
  private knowsBoss = false;

  /** Call once a frame. `isSeen` says that the battle is running, with nothing in front of it. */
  report(scene: Scene, state: MatchState, seats: Seat[], isSeen: boolean, seconds: number): void {
    this.clock += seconds;
    this.expire();
    if (scene.round !== this.round) this.forget();
    this.round = scene.round;
    for (const event of scene.events) {
      const words = describe(event, seats, scene.terrain.height);
      if (!words) continue;
      this.tell(event.team, words);
      const ownNexus = event.kind === "nexusInDanger" && event.team === scene.self?.team;
      if (ownNexus || HEADLINES.includes(event.kind))
        this.proclaim(event.team, words, adviceOn(event.kind, scene));
      if (event.kind === "bossWoke") this.knowsBoss = isSeen && scene.self !== null;
    }
    // A notice lies where the headline does.
    const isClear = isSeen && !this.notice.value;
    this.brief(scene, state, isClear);
    if (isClear) this.introduceBoss(scene);
  }

  /** Adds a line to the feed. */
  tell(team: number, words: Words): void {
    this.feed.value = [...this.feed.value, this.item(team, words, LINE_SECONDS)].slice(-MAX_LINES);
  }

  notify(words: Words, seconds = NOTICE_SECONDS): void {
    this.notice.value = this.item(NOBODY, words, seconds);
  }

  skipCameraHints(): void {
    this.briefed = WATCHING;
  }

  private proclaim(team: number, words: Words, detail?: Words): void {
    this.headline.value = { ...this.item(team, words, HEADLINE_SECONDS), detail };
  }

  /** For a player who missed its waking, as most do who join a running match. */
  private introduceBoss(scene: Scene): void {
    const { self, boss } = scene;
    if (!self?.health || !boss || this.knowsBoss || this.headline.value) return;
    this.knowsBoss = true;
    const { name } = boss.kind;
    this.proclaim(boss.team, () => text.bosses[name][0], adviceOn("bossWoke", scene));
  }

  /** A player is told the goal in each round, and a spectator how to look around, once they can see it. */
  private brief({ self }: Scene, state: MatchState, isSeen: boolean): void {
    const occasion = self ? `round ${state.round}` : WATCHING;
    const shown = this.headline.value;
    if (shown?.occasion && (!isSeen || shown.occasion !== occasion)) this.headline.value = null;
    else if (shown?.occasion && shown.until - this.clock < HEADLINE_SECONDS - READ_SECONDS)
      this.briefed = occasion;
    if (!isSeen || this.headline.value || occasion === this.briefed) return;
    const lines = (): string[] =>
      self ? goalWords(state) : [text.spectating, text.cameraHints[device.value]];
    const item = this.item(NOBODY, () => lines()[0], HEADLINE_SECONDS);
    this.headline.value = { ...item, detail: () => lines()[1], occasion };
  }

  private item(team: number, words: Words, seconds: number): Item {
    return { id: this.count++, team, words, until: this.clock + seconds };
  }

  /** What happened in another round, or at another place in a replay, is no news here. */
  private forget(): void {
    if (this.feed.value.length > 0) this.feed.value = [];
    if (!this.headline.value?.occasion) this.headline.value = null;
  }

  private expire(): void {
    const isOver = (item: Item | null | undefined): boolean => (item?.until ?? Infinity) <= this.clock;
    if (isOver(this.feed.value[0])) this.feed.value = this.feed.value.slice(1);
    if (isOver(this.headline.value)) this.headline.value = null;
    if (isOver(this.notice.value)) this.notice.value = null;
  }
}
