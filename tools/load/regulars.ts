import { setTimeout as sleep } from "node:timers/promises";
import { ARENA_NAMES, MODE_NAMES } from "@nexusfall/shared/content/match";
import { Random } from "@nexusfall/shared/math/random";
import { type JoinOptions, SHORT_ABSENCE_SECONDS } from "@nexusfall/shared/protocol/matchmaking";
import { Visitor } from "./visitor.ts";

/** How long a busy server may take to notice that someone has gone. */
export const SLACK_SECONDS = 10;

/** People who keep coming to one server: they play or watch, drop, return, and leave. */
export class Regulars {
  readonly counts = { visits: 0, drops: 0, returns: 0, results: 0 };
  readonly faults: string[] = [];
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
      await this.stay(visitor, staySeconds());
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
      spectate: random.next() < 0.35,
    };
    if (random.next() < 0.93) return Visitor.search(this.url, options);
    const size = random.pick(["skirmish", "battle"] as const);
    return Visitor.create(this.url, { ...options, size, arena: random.pick(ARENA_NAMES), private: true });
  }

  private async stay({ state, room }: Visitor, seconds: number): Promise<void> {
    for (let second = 0; second < seconds && !this.closing.aborted; second++) {
      await this.pause(1);
      if (state.phase === "over")
        this.counts.results = this.roundsFinished.add(`${room.roomId} ${state.round}`).size;
      for (const sessionId of state.players.keys()) {
        if (Date.now() < (this.seatDeadlines.get(sessionId) ?? Infinity)) continue;
        this.seatDeadlines.delete(sessionId);
        this.faults.push("a seat was left behind");
      }
    }
  }

  /** Cut short by closing time. */
  private async pause(seconds: number): Promise<void> {
    await sleep(1000 * seconds, undefined, { signal: this.closing }).catch(() => {});
  }
}
