import type { Vec } from "@nexusfall/shared/math/vec";
import type { Speech, TalkMessages } from "@nexusfall/shared/protocol/talk";
import { computed, signal } from "@preact/signals";
import type { MatchLink } from "../../net/match-link.ts";
import { type Seat, seatsOf } from "../match/seats.ts";
import { recall, remember } from "../preferences.ts";
import { text } from "../text/text.ts";

const MAX_LINES = 60;
const MAX_MUTED = 40;
export const MARK_MS = 7000;

/** One thing that was said or marked. */
export interface Line {
  id: number;
  /** The speaker's, or null for a bot. */
  tag: number | null;
  heroId: number;
  name: string;
  team: number;
  /** Looked up when they are shown, so that they follow a change of language. */
  words: () => string;
  /** For a mark. */
  place?: Vec;
  atMs: number;
}

type Trouble = "tooFast" | "notPrivate" | "serverGone";

export type Mark = Line & { place: Vec };

/** What the players of a match say and mark, less those whom this browser has muted. */
export class Talk {
  /** Tags, which differ from match to match. Stored, so that a reload unmutes nobody. */
  readonly muted = signal(recall("muted")?.split(" ").filter(Boolean).map(Number) ?? []);
  private readonly heard = signal<Line[]>([]);
  readonly lines = computed(() =>
    this.heard.value.filter(({ tag }) => tag === null || !this.muted.value.includes(tag)),
  );
  /** Why the last message was not passed on. */
  readonly refusal = signal<{ reason: Trouble; atMs: number } | null>(null);
  private count = 0;

  constructor(
    private readonly link: MatchLink,
    onHeard: (line: Line) => void,
  ) {
    const hear = (seat: Seat | undefined, words: () => string, place?: Vec): void => {
      if (!seat) return;
      const { id: heroId, name, hero, player } = seat;
      const tag = player?.tag ?? null;
      const line = {
        id: this.count++,
        tag,
        heroId,
        name,
        team: hero.team,
        words,
        place,
        atMs: performance.now(),
      };
      this.heard.value = [...this.lines.value, line].slice(-MAX_LINES);
      if (player && this.lines.value.includes(line)) onHeard(line);
    };
    link.onMessage("say", (said: TalkMessages["say"]) =>
      hear(this.seatOf(said.from), () => ("text" in said ? said.text : text.phrases[said.phrase])),
    );
    link.onMessage("mark", ({ from, x, y }: TalkMessages["mark"]) =>
      hear(this.seatOf(from), () => text.talk.marked, { x, y }),
    );
    link.onMessage("answer", ({ from, heroIds }: TalkMessages["answer"]) => {
      // Only the one who asked is answered in words, or eight players' marks would fill the screen.
      if (from !== link.sessionId) return;
      for (const id of heroIds) hear(seatsOf(link)[id], () => text.phrases.coming);
    });
    link.onRefusal((reason) => reason === "tooFast" && this.refuse(reason));
  }

  /** Each player's latest, while it lasts. */
  get marks(): Mark[] {
    const marks = this.since(MARK_MS).filter((line): line is Mark => line.place !== undefined);
    return [...new Map(marks.map((mark) => [mark.tag, mark])).values()];
  }

  since(milliseconds: number): Line[] {
    return this.lines.value.filter(({ atMs }) => performance.now() - atMs < milliseconds);
  }

  mark({ x, y }: Vec): void {
    if (this.isConnected()) this.link.send("mark", { x, y });
  }

  /** Says whether it was sent. */
  say(speech: Speech): boolean {
    if (!this.isConnected()) return false;
    this.link.send("say", speech);
    return true;
  }

  toggleMute(tag: number): void {
    const muted = this.muted.value;
    this.muted.value = muted.includes(tag)
      ? muted.filter((other) => other !== tag)
      : [...muted, tag].slice(-MAX_MUTED);
    remember("muted", this.muted.value.join(" "));
  }

  refuse(reason: Trouble): void {
    this.refusal.value = { reason, atMs: performance.now() };
  }

  private isConnected(): boolean {
    if (this.link.status !== "connected") this.refuse("serverGone");
    return this.link.status === "connected";
  }

  private seatOf(sessionId: string): Seat | undefined {
    return seatsOf(this.link)[this.link.state.players.get(sessionId)?.heroId ?? -1];
  }
}
