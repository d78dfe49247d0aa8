import type { Vec } from "@nexusfall/shared/math/vec";

/** Where an agent would go if it were alone: a unit vector, and how far it means to follow it. */
export interface Desire extends Vec {
  distance: number;
  /** The whole way that is left, for telling who is ahead. */
  toGo: number;
  /** There is no room for it where it is going: it closes up, and does not look for a way round. */
  queueing: boolean;
  /** It is making for a place that is kept for it. */
  hasPlace: boolean;
  /** It will hold for the next few steps. */
  steady: boolean;
}

/** What the eight probes found for one agent, and which was taken. */
export interface ProbeResult {
  /** A bit a probe. */
  blocked: number;
  chosen: number;
}

/** Turns an agent's desire into the direction that it walks in, given the allies round it. */
export interface Steering {
  /** Writes a unit vector into `aim`, or leaves it zero to wait. `result` is filled in if given. */
  steer(id: number, desire: Desire, aim: Vec, result: ProbeResult | null): void;
}
