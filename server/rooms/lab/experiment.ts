import type { BossTuning } from "@nexusfall/shared/content/boss";
import { STEERING_NAMES, type SteeringName } from "@nexusfall/shared/content/units";
import type { LabReport, LabWatch } from "@nexusfall/shared/protocol/lab";
import { tickCount } from "../../scenario/build.ts";
import type { Scenario } from "../../scenario/parse.ts";
import type { World } from "../../sim/world.ts";
import { FlightLog } from "./flight-log.ts";
import { flowGizmo, unitGizmos } from "./gizmos.ts";
import { Trial } from "./trial.ts";

/** One scenario under every steering mode, tick for tick, of which one is on show. */
export class Experiment {
  private readonly trials: Trial[] = [];
  private readonly unbuilt: SteeringName[];
  private shown: Trial;
  private readonly flight = new FlightLog();

  constructor(private readonly scenario: Scenario) {
    this.unbuilt = scenario.units.length > 0 ? [...STEERING_NAMES] : [scenario.steering];
    this.shown = this.buildNext();
  }

  /** Until it is, call only `buildNext`. */
  get isBuilt(): boolean {
    return this.unbuilt.length === 0;
  }

  get world(): World {
    return this.shown.world;
  }

  get finished(): boolean {
    return this.world.tick >= tickCount(this.scenario);
  }

  /** One world at a time, so that no tick of the process takes three builds. */
  buildNext(): Trial {
    const trial = new Trial(this.scenario, this.unbuilt.shift() as SteeringName);
    // In all of them, so that their tick times compare, and so that a paused one has gizmos to show.
    trial.world.crowd.keepDecisions();
    this.trials.push(trial);
    return trial;
  }

  show(steering: SteeringName): void {
    this.shown = this.trials.find((trial) => trial.steering === steering) ?? this.shown;
  }

  tune(tuning: Partial<BossTuning>): void {
    for (const { world } of this.trials) if (world.boss) Object.assign(world.boss.tuning, tuning);
  }

  step(): void {
    for (const trial of this.trials) trial.step();
    this.flight.record(this.world);
  }

  report(watch: LabWatch): Omit<LabReport, "round"> {
    const { world } = this;
    return {
      time: world.time,
      view: watch.view,
      trials: this.trials.map((trial) => trial.report(watch.view)),
      units: unitGizmos(world, watch, this.shown.steering === "context"),
      flow: watch.flow ? flowGizmo(world, watch) : null,
      flight: this.flight.drain(),
    };
  }
}
