import { HERO, LAG_ALLOWANCE_SECONDS } from "@nexusfall/shared/content/hero";
import { clamp } from "@nexusfall/shared/math/scalar";
import { endTimeOf } from "@nexusfall/shared/motion/hazards";
import { isVaulting } from "@nexusfall/shared/motion/hero-step";
import type { LaunchedHazard } from "../bosses/entities.ts";
import { hurt } from "../combat/hurt.ts";
import type { Hero, HitHistory } from "../entities.ts";
import type { Clock, WorldParts } from "../state.ts";
import { blockHazards, type DaringWorld, rewardDaring, threatens } from "./daring.ts";
import type { Hit, TimedStep } from "./hit-test.ts";
import { hitBy } from "./hit-test.ts";

/**
 * Tests a hero's latest step against the hazards as its screen showed them at `seenTime`. Call it after each
 * step of a living hero, and once in a tick in which it took none.
 */
export function hitWithHazards(world: DaringWorld, hero: Hero, seenTime: number): void {
  const history = historyOf(world, hero, seenTime);
  const immune = isVaulting(hero) || history.wasVaulting || hero.shielded;
  // Otherwise a forged clock could hurry more danger past in a dash than the dash lasts.
  const latest = immune ? history.seenTime + world.tickSeconds : world.time;
  const claimed = seenTime > history.seenTime ? Math.min(seenTime, latest) : history.seenTime;
  const step: TimedStep = {
    from: history.position,
    to: { x: hero.x, y: hero.y },
    startTime: history.seenTime,
    endTime: withinAllowance(world, claimed),
  };
  history.tick = world.tick;
  history.position = step.to;
  history.seenTime = step.endTime;
  if (hero.dashLeft === 0) history.dashOrigin = null;
  else if (!history.wasVaulting) history.dashOrigin = step.from;
  history.wasVaulting = isVaulting(hero);
  if (hero.shieldLeft > 0) blockHazards(world, hero, history, step);
  if (history.dashOrigin) rewardDaring(world, hero, history, step);
  if (!immune && step.endTime >= history.graceUntil) takeHit(world.hazards, hero, history, step);
}

/** A hazard is kept for as long as any screen within the allowance can be showing it. */
export function dropSpentHazards(world: WorldParts<"hazards">): void {
  const oldestSeen = world.time - LAG_ALLOWANCE_SECONDS - world.tickSeconds;
  world.hazards = world.hazards.filter((hazard) => endTimeOf(hazard) > oldestSeen);
}

/** A hero who was away, as a fallen one is, starts afresh where it now stands. */
function historyOf(clock: Clock, hero: Hero, seenTime: number): HitHistory {
  if (hero.hitHistory && hero.hitHistory.tick >= clock.tick - 1) return hero.hitHistory;
  hero.hitHistory = {
    tick: clock.tick,
    position: { x: hero.x, y: hero.y },
    seenTime: withinAllowance(clock, seenTime || 0),
    wasVaulting: false,
    dashOrigin: null,
    graceUntil: 0,
    spentId: null,
  };
  return hero.hitHistory;
}

function withinAllowance({ time }: Clock, seenTime: number): number {
  return clamp(seenTime, time - LAG_ALLOWANCE_SECONDS, time);
}

/** One hit a step: the first that knocks the hero back, or else the first. */
function takeHit(hazards: readonly LaunchedHazard[], hero: Hero, history: HitHistory, step: TimedStep): void {
  let first: (Hit & { hazard: LaunchedHazard }) | null = null;
  for (const hazard of hazards) {
    if (!threatens(hazard, hero, history)) continue;
    const hit = hitBy(hazard, step, hero.radius);
    if (hit && (!first || (hit.knock && !first.knock))) first = { hazard, ...hit };
  }
  if (!first || hurt(hero, first.damage * first.hazard.source.ferocity) === 0) return;
  history.graceUntil = step.endTime + HERO.graceSeconds;
  if (first.hazard.kind.hitsOnce) history.spentId = first.hazard.id;
  if (!first.knock) return;
  hero.knockX = first.knock.x;
  hero.knockY = first.knock.y;
}
