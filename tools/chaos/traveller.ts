import { setTimeout as sleep } from "node:timers/promises";
import type { Random } from "@nexusfall/shared/math/random";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import { InputFrame } from "@nexusfall/shared/protocol/input";
import type { MatchLink } from "../../client/net/match-link.ts";
import { joinThrough } from "../../integration/frame-loop.ts";
import { type LagProxy, OUTAGES } from "../../integration/lag-proxy.ts";

const FRAME_MS = 25;
const GIVE_UP_SECONDS = 30;
/** The booking's request and the socket's, as the proxy sees them begin. */
const HANDSHAKE_STEPS = [/^POST \/matchmake/, /^GET .*sessionId/];

export interface Interruption {
  kind: string;
  /** From the link's return until the server has taken an input that was sent after it. */
  recoveryMs: number;
}

/** One player on a bad link, with the page's own netcode. */
export class Traveller {
  link: MatchLink;
  readonly faults: string[] = [];
  private heroId: number | null = null;
  private score = { round: 0, kills: 0 };
  private drawnSession = "";
  private readonly frames = setInterval(() => this.frame(), FRAME_MS);

  constructor(
    private readonly name: string,
    private readonly proxy: LagProxy,
    private readonly random: Random,
    private roomId?: string,
  ) {
    this.link = this.open(roomId ? { roomId } : "new");
  }

  stop(): void {
    clearInterval(this.frames);
    this.link.close();
    this.proxy.close();
  }

  async interrupt(): Promise<Interruption> {
    const { random, proxy } = this;
    const outage = random.pick(OUTAGES);
    const seconds = this.pickSeconds();
    const way = random.pick([
      "in play",
      "in play",
      "mid-handshake",
      "then a reload",
      "during a reload",
    ] as const);
    if (way === "mid-handshake" || way === "during a reload") {
      const step = proxy.sees(random.pick(HANDSHAKE_STEPS));
      if (way === "mid-handshake") proxy.fail("reset")();
      else this.reload();
      await step;
      // Anywhere from before the request arrives to after the first state has.
      await sleep(random.between(0, 150));
    }
    const restore = proxy.fail(outage);
    await sleep(1000 * seconds);
    if (way === "then a reload") this.link.close();
    restore();
    if (way === "then a reload") this.reload();
    return { kind: `${outage}, ${way}`, recoveryMs: await this.timeRecovery() };
  }

  private pickSeconds(): number {
    const { random } = this;
    const chance = random.next();
    return chance < 0.88
      ? random.between(0, 3)
      : chance < 0.988
        ? random.between(3, 15)
        : random.between(60, 180);
  }

  /** By the match's link, or by Play now. */
  private reload(): void {
    this.link.close();
    this.link = this.open(this.random.next() < 0.7 ? { roomId: this.roomId as string } : "any");
  }

  private open(target: { roomId: string } | "new" | "any"): MatchLink {
    const setup = target === "new" && ({ mode: "versus", size: "skirmish", private: true } as const);
    const link = joinThrough(this.proxy.port, target, {
      ...setup,
      name: this.name,
      player: `the secret of ${this.name}`,
    });
    const arrive = (): void => {
      this.drawnSession = link.sessionId;
      this.roomId ??= link.roomId;
      this.heroId ??= link.heroId;
    };
    link.onRejoin(arrive);
    link.ready.then(arrive, () => {});
    link.onEnd(({ reason }) => this.faults.push(`lost seat: the link ended with ${reason}`));
    return link;
  }

  private get isIn(): boolean {
    return this.link.status === "connected" && this.link.sessionId === this.drawnSession;
  }

  private frame(): void {
    if (!this.isIn) return;
    const { link } = this;
    const { state } = link;
    const turn = state.time + (this.heroId ?? 0);
    link.frame(performance.now(), {
      ...NO_INPUT,
      moveX: Math.cos(turn / 4),
      moveY: Math.sin(turn),
      aim: turn,
      fire: true,
    });
    if (state.phase === "over" && !state.players.get(link.sessionId)?.wantsRematch) link.send("rematch");

    const names = [...state.players.values()].map(({ name }) => name);
    if (link.heroId === null || link.seatLostAtMs > 0) this.faults.push("lost seat");
    else if (link.roomId !== this.roomId || link.heroId !== this.heroId) this.faults.push("wrong hero");
    if (new Set(names).size < names.length || state.spectators > 0) this.faults.push("ghost");
    const score = { round: state.round, kills: state.heroes[link.heroId ?? 0].kills };
    if (score.round === this.score.round && score.kills < this.score.kills) this.faults.push("lost score");
    this.score = score;
  }

  private async timeRecovery(): Promise<number> {
    const began = performance.now();
    const { link } = this;
    const room = link.room as MatchLink["room"] | undefined;
    const before = { sent: room?.input({ type: InputFrame }).sentCount ?? 0, tick: room?.state.tick ?? 0 };
    const isPlaying = (): boolean => {
      if (!this.isIn) return false;
      // No inputs count while the results are up.
      if (!link.state.running) return link.state.tick > before.tick + 5;
      return link.room.input({ type: InputFrame }).lastProcessed > (link.room === room ? before.sent : 0);
    };
    while (!isPlaying()) {
      if (performance.now() - began > 1000 * GIVE_UP_SECONDS)
        throw new Error(`${this.name} never got back in.`);
      await sleep(10);
    }
    return performance.now() - began;
  }
}
