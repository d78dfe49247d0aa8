import { NOBODY } from "@nexusfall/shared/content/events";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import { BLUE, RED, TEAMS } from "@nexusfall/shared/content/teams";
import { type MatchState, STRENGTH_SAMPLE_SECONDS } from "@nexusfall/shared/protocol/match-state";
import type { PlayerCommands, Round } from "./round.ts";

/** From the first call for a rematch, or from when no player is there to make one. */
const REMATCH_SECONDS = 12;

/** Takes a match from playing to its result, and on to the call for the next round. */
export class MatchFlow {
  private rematchTicks = REMATCH_SECONDS * TICK_RATE;
  private counting = false;
  /** The state's own lists are slow to index. */
  private readonly shownMight: number[] = [];

  constructor(
    private readonly state: MatchState,
    readonly round: Round,
  ) {
    state.assign({ winner: NOBODY, rematchIn: 0 });
    state.blueStrength.clear();
    state.redStrength.clear();
    for (const player of state.players.values()) player.wantsRematch = false;
    this.record();
  }

  step(commands: PlayerCommands): void {
    const absent = [...this.state.players.values()].filter(({ connected }) => !connected);
    this.round.step(
      commands,
      absent.map(({ heroId }) => heroId),
    );
    const { winner } = this.round.world;
    this.record();
    if (winner !== NOBODY) this.state.assign({ phase: "over", winner });
  }

  /** Call each tick once the match is over. Says whether the next round is due. */
  countDownToRematch(): boolean {
    const present = [...this.state.players.values()].filter((player) => player.connected);
    const willing = present.filter((player) => player.wantsRematch).length;
    if (willing > 0 && willing === present.length) return true;
    this.counting ||= willing > 0 || present.length === 0;
    if (!this.counting) return false;
    this.state.rematchIn = Math.ceil(--this.rematchTicks / TICK_RATE);
    return this.rematchTicks === 0;
  }

  private record(): void {
    const { state } = this;
    const { world } = this.round;
    state.suddenDeath = world.match.suddenDeath;
    state.bossWakesAt = world.match.bossWakesAt;
    state.wave = world.match.waves;
    state.bossesSlain = world.match.bossesSlain;
    for (const team of TEAMS) {
      const percent = Math.round(100 * world.might[team]);
      if (percent !== this.shownMight[team]) state.might[team] = this.shownMight[team] = percent;
    }
    if (world.tick % (STRENGTH_SAMPLE_SECONDS * TICK_RATE) !== 0) return;
    state.blueStrength.push(world.crowd.alive[BLUE]);
    state.redStrength.push(world.crowd.alive[RED]);
  }
}
