import { STUN } from "@nexusfall/shared/content/bosses/openings";
import { length, normalize, scale } from "@nexusfall/shared/math/vec";
import type { Clock, WorldParts } from "../state.ts";
import type { Boss } from "./entities.ts";
import type { Moves } from "./mover.ts";

/** In u/s². Only a charge may stop this hard. */
const CHARGE_BRAKING = 500;
const RECOIL = { speed: 7, seconds: 0.55 };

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
  world.hazards = world.hazards.filter(({ source, kind }) => source !== boss || !kind.endsOnStun);
  world.announce("bossStunned", boss, boss.team, boss.targetId);
  return true;
}

export function runStunTimers(boss: Boss, seconds: number): void {
  boss.openFor = Math.max(0, boss.openFor - seconds);
  boss.steadyFor = Math.max(0, boss.steadyFor - seconds);
}

/** What every stunned boss does: it stops, rocks back, and lies there. */
export function* reel(boss: Boss, clock: Clock): Moves {
  const back = scale(normalize(boss.velocity), -Math.min(RECOIL.speed, boss.tuning.speed));
  while (boss.phase === "charge" && length(boss.velocity) > 0) {
    const kept = Math.max(0, 1 - (CHARGE_BRAKING * clock.tickSeconds) / length(boss.velocity));
    yield { phase: "charge", velocity: scale(boss.velocity, kept), exact: true };
  }
  const began = clock.time;
  while (isOpen(boss)) {
    yield { phase: "stunned", velocity: scale(back, Math.max(0, 1 - (clock.time - began) / RECOIL.seconds)) };
  }
}

/** Call the result each tick of a move that `damage` interrupts. It stuns the boss once that has been dealt. */
export function interruptedBy(
  damage: number,
  boss: Boss,
  world: WorldParts<"hazards" | "announce">,
): () => number {
  const healthAtStart = boss.health;
  return () => {
    const strain = Math.min(Math.max(healthAtStart - boss.health, 0) / damage, 1);
    if (strain === 1) stunBoss(world, boss);
    return strain;
  };
}
