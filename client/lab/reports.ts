import { distance, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { FlightSample, LabReport } from "@nexusfall/shared/protocol/lab";
import type { Scene } from "../net/scene.ts";

/** How much of the boss's flight the plots show. */
export const FLIGHT_SECONDS = 8;
/** A hidden tab draws nothing, and keeps no more than this. */
const MAX_WAITING = 20;
/** The scene's time crosses the wire as a float32. */
const TIME_SLACK = 1e-3;

/** A sample with its first and second differences. */
export interface FlightPoint extends FlightSample {
  velocity: Vec | null;
  acceleration: number | null;
}

/** The server's reports, held back until the scene, which is drawn a little late, has reached them. */
export class Reports {
  current: LabReport | null = null;
  /** Oldest first, up to the scene's time. */
  flight: FlightPoint[] = [];
  private waiting: LabReport[] = [];
  private received: FlightPoint[] = [];
  private round = 0;

  add(report: LabReport): void {
    if (report.round !== this.round) {
      this.round = report.round;
      this.waiting = [];
      this.received = [];
    }
    this.waiting = [...this.waiting.slice(-MAX_WAITING), report];
    for (const sample of report.flight) this.received.push(differentiate(sample, this.received.at(-1)));
    this.received = this.received.filter(({ time }) => time > report.time - FLIGHT_SECONDS - 1);
  }

  catchUpWith({ round, time }: Scene): void {
    if (round !== this.round) return;
    const isReached = (moment: { time: number }): boolean => moment.time <= time + TIME_SLACK;
    this.current = this.waiting.findLast(isReached) ?? this.current;
    this.waiting = this.waiting.filter((report) => !isReached(report));
    this.flight = this.received.filter(isReached);
  }
}

function differentiate(sample: FlightSample, before: FlightPoint | undefined): FlightPoint {
  if (!before) return { ...sample, velocity: null, acceleration: null };
  const seconds = sample.time - before.time;
  const velocity = scale(subtract(sample, before), 1 / seconds);
  return {
    ...sample,
    velocity,
    acceleration: before.velocity && distance(velocity, before.velocity) / seconds,
  };
}
