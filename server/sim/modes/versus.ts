import { NOBODY } from "@nexusfall/shared/rules/events";
import { SEATS } from "@nexusfall/shared/rules/match";
import { type Difficulty, VERSUS } from "@nexusfall/shared/rules/modes";
import { BLUE, RED, TEAMS } from "@nexusfall/shared/rules/teams";
import type { BossOptions } from "../boss/boss.ts";
import type { World } from "../world.ts";
import type { Mode } from "./mode.ts";

/** Two equal sides, and a neutral boss whose death strengthens its killers' army. */
export class Versus implements Mode {
  readonly seats = Array.from({ length: SEATS }, (_, seat) => TEAMS[seat % TEAMS.length]);
  readonly startingSeats = SEATS;
  readonly room = [0.5, 0.5] as const;
  readonly drained = TEAMS;
  bossWakesAt: number = VERSUS.bossWakesAt;
  private boon = { team: NOBODY, until: 0 };

  constructor(private readonly difficulty: Difficulty) {}

  boss({ terrain }: World): BossOptions {
    const { toughness, ferocity } = this.difficulty;
    const health = VERSUS.bossHealth * toughness;
    return { x: terrain.width / 2, y: terrain.height / 2, team: NOBODY, health, ferocity };
  }

  waveStrength(): number {
    return 1;
  }

  judge(world: World): number {
    this.grantBoon(world);
    const [blueFell, redFell] = world.nexuses.map(({ health }) => health === 0);
    if (blueFell && redFell) return largerArmy(world);
    return redFell ? BLUE : blueFell ? RED : NOBODY;
  }

  private grantBoon(world: World): void {
    const fall = world.events.find(({ kind }) => kind === "bossFell");
    if (fall) {
      this.boon = { team: fall.team, until: world.time + VERSUS.boonSeconds };
      this.bossWakesAt = world.time + VERSUS.bossReturnsAfter;
    }
    for (const team of TEAMS) {
      world.might[team] = team === this.boon.team && world.time < this.boon.until ? VERSUS.boon : 1;
    }
  }
}

function largerArmy(world: World): number {
  const [blue, red] = world.crowd.alive;
  if (blue === red) return world.random.pick(TEAMS);
  return blue > red ? BLUE : RED;
}
