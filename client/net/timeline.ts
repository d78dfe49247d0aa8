import { STONE } from "@nexusfall/shared/content/units";
import { lerpAngle } from "@nexusfall/shared/math/angle";
import { clamp, lerp } from "@nexusfall/shared/math/scalar";
import { distance, lerpVec, normalize } from "@nexusfall/shared/math/vec";
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import { isUnderWay } from "@nexusfall/shared/motion/hazards";
import type { StoneFlight } from "@nexusfall/shared/protocol/stone-news";
import { bossBetween } from "./boss-view.ts";
import type { HeroView, PropView, Scene } from "./scene.ts";
import type { Snapshot } from "./snapshot.ts";

/** More than the clock is ever behind. A hidden tab keeps no more than this. */
export const TICKS_KEPT = 24;
/** Further than any burst of inputs moves a hero in one tick. */
const MAX_GLIDE = 10;

type Moment = Pick<
  Scene,
  "time" | "nexuses" | "heroes" | "boss" | "hazards" | "deployables" | "props" | "outposts" | "stones"
>;

/** The latest snapshots, and the world between them. */
export class Timeline {
  private snapshots: Snapshot[] = [];
  private stones: StoneFlight[] = [];

  add(snapshot: Snapshot): void {
    // Ticks are missing after a reconnection, and nothing can be drawn across the gap.
    if (this.snapshots.at(-1)?.tick !== snapshot.tick - 1) this.snapshots = [];
    this.snapshots.push(snapshot);
    if (this.snapshots.length > TICKS_KEPT) this.snapshots.shift();
    const oldest = this.snapshots[0].time - STONE.seconds;
    this.stones = [...this.stones.filter(({ time }) => time > oldest), ...snapshot.stones];
  }

  at(tick: number): Moment {
    const last = this.snapshots.length - 1;
    const place = clamp(tick - this.snapshots[0].tick, 0, last);
    const index = Math.floor(place);
    const share = place - index;
    const around = [-1, 0, 1, 2].map((step) => this.snapshots[clamp(index + step, 0, last)]);
    return momentBetween(around, share, this.stones);
  }
}

/** This share of the way from the second of four ticks in a row to the third. */
export function momentBetween(around: Snapshot[], share: number, stones: StoneFlight[]): Moment {
  const [, from, to] = around;
  const time = lerp(from.time, to.time, share);
  return {
    time,
    nexuses: from.nexuses,
    deployables: from.deployables,
    props: [...from.props].map(([key, prop]) => propBetween(prop, to.props.get(key) ?? prop, share)),
    outposts: from.outposts,
    stones: stones.filter((stone) => stone.time <= time),
    heroes: from.heroes.map((hero) => heroBetween(hero, to.heroes[hero.id], share)),
    boss: bossBetween(
      around.map(({ boss }) => boss),
      share,
    ),
    hazards: [...to.hazards]
      .map(([key, hazard]) => hazardBetween(from.hazards.get(key), hazard, share, time))
      .filter((hazard) => isUnderWay(hazard, time)),
  };
}

function heroBetween(from: HeroView, to: HeroView, share: number): HeroView {
  // A hero does not glide home, after a fall or for a newcomer.
  if (from.health === 0 || distance(from, to) > MAX_GLIDE) return from;
  const leapLeft = from.leapLeft && lerp(from.leapLeft, to.leapLeft, share);
  return { ...from, ...lerpVec(from, to, share), aim: lerpAngle(from.aim, to.aim, share), leapLeft };
}

function propBetween(from: PropView, to: PropView, share: number): PropView {
  if (from.x === to.x && from.y === to.y) return from;
  return { ...from, ...lerpVec(from, to, share), angle: lerpAngle(from.angle, to.angle, share) };
}

/** A launched hazard never changes. One that is being aimed moves with its aimer, as if launched just now. */
function hazardBetween(from: Hazard | undefined, to: Hazard, share: number, time: number): Hazard {
  if (!from || from.time === to.time) return to;
  const direction = normalize(lerpVec(from.direction, to.direction, share), to.direction);
  return { ...to, ...lerpVec(from, to, share), direction, drift: lerpVec(from.drift, to.drift, share), time };
}
