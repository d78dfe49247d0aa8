import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { ATTACKING, type SteeringName } from "@nexusfall/shared/content/units";
import { approachShare, lerp } from "@nexusfall/shared/math/scalar";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { type TrialReport, UNIT_MARKS, type UnitMark } from "@nexusfall/shared/protocol/lab";
import type { Scenario } from "../../scenario/parse.ts";
import { ScenarioRun } from "../../scenario/scenario-run.ts";
import { targetName } from "../../sim/armies/targets.ts";
import type { World } from "../../sim/world.ts";
import { unitsIn } from "./gizmos.ts";

/** One measure for all three modes: a unit with a target that gains so little ground in so long. */
const STUCK = { distance: 0.5, seconds: 1 };
const MAX_DOTS = 700;
const TICK_TIME_HALF_LIFE = 0.5;

/** A scenario's world under one steering mode, with the figures that the modes are compared by. */
export class Trial {
  readonly world: World;
  private readonly run: ScenarioRun;
  private tickMs = 0;
  /** By unit id: where and when it last gained ground. */
  private readonly gains: { x: number; y: number; time: number }[];

  constructor(
    scenario: Scenario,
    readonly steering: SteeringName,
  ) {
    this.run = new ScenarioRun({ ...scenario, steering });
    this.world = this.run.world;
    const { slots, x, y } = this.world.units;
    this.gains = Array.from({ length: slots }, (_, id) => ({ x: x[id], y: y[id], time: 0 }));
  }

  step(): void {
    const { world } = this;
    const began = performance.now();
    this.run.step();
    const share = Math.max(1 / world.tick, approachShare(world.tickSeconds, TICK_TIME_HALF_LIFE));
    this.tickMs = lerp(this.tickMs, performance.now() - began, share);
    this.noteGains();
  }

  report(view: Rect): TrialReport {
    let attackers = 0;
    let stuck = 0;
    const { slots, alive } = this.world.units;
    for (let id = 0; id < slots; id++) {
      const mark = alive[id] ? this.markOf(id) : null;
      if (mark === "attacking") attackers++;
      if (mark === "stuck") stuck++;
    }
    return { steering: this.steering, attackers, stuck, tickMs: this.tickMs, dots: this.dotsIn(view) };
  }

  private noteGains(): void {
    const { x, y, state } = this.world.units;
    const { time } = this.world;
    this.gains.forEach((gain, id) => {
      const gained = (x[id] - gain.x) ** 2 + (y[id] - gain.y) ** 2 >= STUCK.distance ** 2;
      if (!gained && state[id] !== ATTACKING) return;
      gain.x = x[id];
      gain.y = y[id];
      gain.time = time;
    });
  }

  private markOf(id: number): UnitMark {
    const { world } = this;
    const { state, hold, team } = world.units;
    if (state[id] === ATTACKING) return "attacking";
    if (hold[id]) return "holding";
    const stuck = world.time - this.gains[id].time > STUCK.seconds && targetName(world, id) !== null;
    return stuck ? "stuck" : TEAM_NAMES[team[id]];
  }

  /** A crowd too large for a small picture is thinned by id, so that the same units stay in it. */
  private dotsIn(view: Rect): Uint8Array {
    const { x, y } = this.world.units;
    const inView = unitsIn(this.world, view);
    const keptShare = MAX_DOTS / inView.length;
    const kept = inView.filter((id) => (id * Math.SQRT1_2) % 1 < keptShare);
    const dots = new Uint8Array(3 * kept.length);
    kept.forEach((id, index) => {
      dots[3 * index] = Math.round(255 * ((x[id] - view.x) / view.width + 0.5));
      dots[3 * index + 1] = Math.round(255 * ((y[id] - view.y) / view.height + 0.5));
      dots[3 * index + 2] = UNIT_MARKS.indexOf(this.markOf(id));
    });
    return dots;
  }
}
