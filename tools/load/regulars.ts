import { setTimeout as sleep } from "node:timers/promises";
import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { ARENA_NAMES, MODE_NAMES } from "@nexusfall/shared/content/match";
import { Random } from "@nexusfall/shared/math/random";
import { type JoinOptions, SHORT_ABSENCE_SECONDS } from "@nexusfall/shared/protocol/matchmaking";
import { PHRASES } from "@nexusfall/shared/protocol/talk";
import { Visitor } from "./visitor.ts";

/** How long a busy server may take to notice that someone has gone. */
export const SLACK_SECONDS = 10;
const SECONDS_BETWEEN_WORDS = 5;

/** People who keep coming to one server: they play and talk or watch, drop, return, and leave. */
export class Regulars {
  readonly counts = { visits: 0, drops: 0, returns: 0, results: 0 };
  readonly faults: string[] = [];
  /** The ids of the rounds that they have seen, oldest first. */
  readonly recordings = new Set<string>();
  /** By session id: when the server must have let its seat go. */
  private readonly seatDeadlines = new Map<string, number>();
  private readonly roundsFinished = new Set<string>();

  constructor(
    private readonly url: string,
    private readonly closing: AbortSignal,
  ) {}

  /** One person's visits, until closing time. */
  async attend(seed: number, stay: { least: number; most: number }): Promise<void> {
    const random = new Random(seed);
    while (!this.closing.aborted) {
      try {
        await this.visit(random, () => random.between(stay.least, stay.most));
      } catch (error) {
        this.faults.push((error as Error).message);
      }
      await this.pause(random.between(0, 3));
    }
  }

  private async visit(random: Random, staySeconds: () => number): Promise<void> {
    let visitor = await this.arrive(random);
    this.counts.visits++;
    for (;;) {
      await this.stay(visitor, staySeconds(), random);
      const { heroId, room } = visitor;
      const exit = random.pick(["leave", "leave", "vanish", "drop", "drop"] as const);
      await (exit === "leave" ? visitor.leave() : visitor.drop());
      this.faults.push(...visitor.faults);
      if (exit !== "leave") this.counts.drops++;
      if (exit !== "drop" || this.closing.aborted) {
        const keptFor = SLACK_SECONDS + (exit === "leave" ? 0 : SHORT_ABSENCE_SECONDS);
        this.seatDeadlines.set(room.sessionId, Date.now() + 1000 * keptFor);
        return;
      }
      await sleep(1000 * random.between(0.2, SLACK_SECONDS));
      visitor = await Visitor.reconnect(this.url, visitor);
      this.counts.returns++;
      if (visitor.heroId !== heroId) this.faults.push("a player came back to another hero");
    }
  }

  private arrive(random: Random): Promise<Visitor> {
    const options: JoinOptions = {
      size: "skirmish",
      mode: random.pick(MODE_NAMES),
      class: random.pick(CLASS_NAMES),
      spectate: random.next() < 0.35,
    };
    if (random.next() < 0.93) return Visitor.search(this.url, options);
    const size = random.pick(["skirmish", "battle"] as const);
    const [arena, boss] = [random.pick(ARENA_NAMES), random.pick(BOSS_NAMES)];
    const setup = random.next() < 0.2 ? { daily: true } : { ...options, size, arena, boss };
    return Visitor.create(this.url, { ...setup, private: true });
  }

  private async stay(visitor: Visitor, seconds: number, random: Random): Promise<void> {
    const { state, room, heroId } = visitor;
    for (let second = 0; second < seconds && !this.closing.aborted; second++) {
      await this.pause(1);
      if (state.recording) this.recordings.add(state.recording);
      if (heroId !== undefined && second % SECONDS_BETWEEN_WORDS === 1) {
        room.send("mark", { x: state.width * random.next(), y: state.height * random.next() });
        room.send("say", state.private ? { text: "Hold the middle" } : { phrase: random.pick(PHRASES) });
      }
      if (state.phase === "over")
        this.counts.results = this.roundsFinished.add(`${room.roomId} ${state.round}`).size;
      for (const sessionId of state.players.keys()) {
        if (Date.now() < (this.seatDeadlines.get(sessionId) ?? Infinity)) continue;
        this.seatDeadlines.delete(sessionId);
        const wait = Math.round(visitor.msSincePatch);
        this.faults.push(`a seat was left behind, in a state that was ${wait} ms old`);
      }
    }
  }

  /** Cut short by closing time. */
  private async pause(seconds: number): Promise<void> {
    await sleep(1000 * seconds, undefined, { signal: this.closing }).catch(() => {});
  }
}
