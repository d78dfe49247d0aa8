import { STUN } from "@nexusfall/shared/content/bosses/openings";
import { length, normalize, scale } from "@nexusfall/shared/math/vec";
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import type { Hero } from "../entities.ts";
import type { Clock, WorldParts } from "../state.ts";
import type { Boss } from "./entities.ts";
import type { Moves } from "./mover.ts";

/** In u/s². Only a charge may stop this hard. */
const CHARGE_BRAKING = 500;
const RECOIL_SECONDS = 0.55;

/** Whether it is stunned, and so takes double damage. */
export function isOpen(boss: Boss): boolean {
  return boss.openFor > 0;
}

export function canBeStunned(boss: Boss): boolean {
  return boss.steadyFor === 0 && boss.health > 0;
}

/** Breaks off whatever it is doing. False, changing nothing, if it was stunned only lately. */
export function stunBoss(world: WorldParts<"hazards" | "announce">, boss: Boss): boolean {
  if (!canBeStunned(boss)) return false;
  boss.openFor = STUN.seconds;
  boss.steadyFor = STUN.seconds + STUN.steadySeconds;
  world.hazards = world.hazards.filter((hazard) => hazard.source !== boss || !needsBoss(hazard, world.time));
  world.announce("bossStunned", boss, boss.team, boss.targetId);
  return true;
}

function needsBoss({ kind, time }: Hazard, now: number): boolean {
  return kind.endsOnStun || now < time + (kind.heldSeconds ?? 0);
}

export function runStunTimers(boss: Boss, seconds: number): void {
  boss.openFor = Math.max(0, boss.openFor - seconds);
  boss.steadyFor = Math.max(0, boss.steadyFor - seconds);
}

/** What every stunned boss does: it stops, rocks back at the speed `recoil`, and lies there. */
export function* reel(boss: Boss, clock: Clock, recoil: number): Moves {
  const back = scale(normalize(boss.velocity), -recoil);
  while (boss.phase === "charge" && length(boss.velocity) > 0) {
    const kept = Math.max(0, 1 - (CHARGE_BRAKING * clock.tickSeconds) / length(boss.velocity));
    yield { phase: "charge", velocity: scale(boss.velocity, kept), exact: true };
  }
  const began = clock.time;
  while (isOpen(boss)) {
    yield { phase: "stunned", velocity: scale(back, Math.max(0, 1 - (clock.time - began) / RECOIL_SECONDS)) };
  }
}

/**
 * For a move that `damage` interrupts, from those heroes who count. Call the result each tick: it gives the share
 * that has been dealt, and stuns the boss once that is all.
 */
export function interruptedBy(
  damage: number,
  boss: Boss,
  world: WorldParts<"hazards" | "announce">,
  counts: (hero: Hero) => boolean = () => true,
): () => number {
  let before = new Map(boss.woundsBy);
  let dealt = 0;
  return () => {
    for (const [hero, wounds] of boss.woundsBy) if (counts(hero)) dealt += wounds - (before.get(hero) ?? 0);
    before = new Map(boss.woundsBy);
    if (dealt >= damage) {
      // The heroes have filled a gauge, so it gives way however lately it was stunned.
      boss.steadyFor = 0;
      stunBoss(world, boss);
    }
    return Math.min(dealt / damage, 1);
  };
}
