import { bossNamed } from "@nexusfall/shared/content/bosses/kinds";
import { NOBODY } from "@nexusfall/shared/content/events";
import { type MatchSetup, SEATS, SUDDEN_DEATH_SECONDS } from "@nexusfall/shared/content/match";
import { DIFFICULTIES, VERSUS } from "@nexusfall/shared/content/modes";
import { BLUE, RED, TEAMS, type Team } from "@nexusfall/shared/content/teams";
import type { BossOptions } from "../bosses/boss.ts";
import type { Mode, ModeWorld } from "./mode.ts";

/** Two equal sides, and a neutral boss whose death strengthens its killers' army. */
export class Versus implements Mode {
  readonly seats = Array.from({ length: SEATS }, (_, seat) => TEAMS[seat % TEAMS.length]);
  readonly startingSeats = SEATS;
  readonly nexusHealthScale = [1, 1] as const;
  readonly drained = TEAMS;
  readonly suddenDeathAt = SUDDEN_DEATH_SECONDS;
  bossWakesAt: number = VERSUS.bossWakesAt;
  private boon = { team: NOBODY, until: 0 };

  constructor(private readonly setup: MatchSetup) {}

  boss({ terrain }: ModeWorld): BossOptions {
    const { toughness, ferocity } = DIFFICULTIES[this.setup.difficulty];
    const kind = bossNamed(this.setup.boss);
    const health = VERSUS.bossHealth * toughness;
    return { kind, x: terrain.width / 2, y: terrain.height / 2, team: NOBODY, health, ferocity };
  }

  bossExposure(): number {
    return 1;
  }

  waveStrength(world: ModeWorld, team: Team): number {
    return this.hasBoon(world, team) ? VERSUS.boon.waves : 1;
  }

  winner(world: ModeWorld): number {
    const [blueFell, redFell] = world.nexuses.map(({ health }) => health === 0);
    if (blueFell && redFell) return largerArmy(world);
    return redFell ? BLUE : blueFell ? RED : NOBODY;
  }

  /** Grants the boon, and takes it away. */
  update(world: ModeWorld): void {
    const fall = world.events.find(({ kind }) => kind === "bossFell");
    if (fall) {
      this.boon = { team: fall.team, until: world.time + VERSUS.boon.seconds };
      this.bossWakesAt = world.time + VERSUS.bossReturnsAfter;
    }
    for (const team of TEAMS) {
      world.might[team] = this.hasBoon(world, team) ? VERSUS.boon.might : 1;
    }
  }

  private hasBoon(world: ModeWorld, team: Team): boolean {
    return team === this.boon.team && world.time < this.boon.until;
  }
}

function largerArmy(world: ModeWorld): number {
  const [blue, red] = world.crowd.alive;
  if (blue === red) return world.random.pick(TEAMS);
  return blue > red ? BLUE : RED;
}
