import { bossAfter, bossNamed } from "@nexusfall/shared/content/bosses/kinds";
import { NOBODY } from "@nexusfall/shared/content/events";
import type { MatchSetup } from "@nexusfall/shared/content/match";
import {
  dayNumber,
  type Growth,
  NO_TWIST,
  SIEGE,
  TWISTS,
  type Twist,
  twistOf,
} from "@nexusfall/shared/content/siege";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { Random } from "@nexusfall/shared/math/random";
import type { BossOptions } from "../bosses/boss.ts";
import type { ModeWorld } from "./mode.ts";
import { Raid } from "./raid.ts";
import type { WaveScript } from "./reinforcements.ts";

/** A raid that cannot be won: the horde grows without end, and each boss that falls is followed by the next. */
export class Siege extends Raid {
  override readonly suddenDeathAt: number = SIEGE.suddenDeathAt;
  override readonly nexusHealthScale = [SIEGE.nexusHealth, 1] as const;
  readonly hordeScript: WaveScript;
  readonly startingLevel: number;
  bossesSlain = 0;
  protected override readonly stunWound = 0;
  protected override readonly groundWorth = SIEGE.exposure;
  private readonly twist: Twist;
  private lastWokeAt = 0;

  constructor(setup: MatchSetup, { nexuses, random }: ModeWorld) {
    super(setup);
    const { day } = setup;
    this.twist = day ? TWISTS[twistOf(day)] : NO_TWIST;
    this.startingLevel = this.twist.levels;
    const seed = day ? dayNumber(day) : random.below(2 ** 32);
    this.hordeScript = { mix: this.twist.mix, random: new Random(seed) };
    nexuses[RED].invulnerable = true;
  }

  override boss(world: ModeWorld): BossOptions {
    this.lastWokeAt = world.time;
    return { ...super.boss(world), ferocity: this.difficulty.ferocity * grown(SIEGE.ferocity, world.time) };
  }

  override update(world: ModeWorld): void {
    super.update(world);
    // Numbers alone would not do, since the field holds only so many.
    world.units.damageTaken = this.size.damageTaken / 2 ** (eased(world.time) / SIEGE.woundsHalveIn);
    if (!world.events.some(({ kind }) => kind === "bossFell")) return;
    this.bossesSlain++;
    this.bossKind = bossNamed(bossAfter(this.bossKind.name));
    this.bossWakesAt = Math.max(this.lastWokeAt + SIEGE.bossEvery, world.time + SIEGE.respite);
    this.mendNexus(world);
  }

  override winner(world: ModeWorld): number {
    return world.nexuses[BLUE].health === 0 ? RED : NOBODY;
  }

  protected override horde({ time }: ModeWorld): number {
    return grown(SIEGE.horde, time) * this.twist.horde;
  }

  protected override might({ time }: ModeWorld): number {
    return 2 ** (eased(time) / SIEGE.mightDoublesIn) * this.twist.might;
  }

  protected override bossHealth(world: ModeWorld): number {
    return super.bossHealth(world) * grown(SIEGE.bossHealth, this.lastWokeAt);
  }

  /** Not in sudden death, which must end the siege. */
  private mendNexus(world: ModeWorld): void {
    const nexus = world.nexuses[BLUE];
    if (nexus.health === 0 || nexus.health === nexus.maxHealth || world.time >= this.suddenDeathAt) return;
    nexus.health = Math.min(nexus.maxHealth, nexus.health + SIEGE.mending * nexus.maxHealth);
    world.announce("nexusMended", nexus, BLUE);
  }
}

function grown({ from, perMinute }: Growth, seconds: number): number {
  return from + (perMinute * eased(seconds)) / 60;
}

/** The seconds' worth of growth that a siege has had by this time. */
function eased(time: number): number {
  const { after, pace } = SIEGE.easing;
  return Math.min(time, after) + pace * Math.max(0, time - after);
}
