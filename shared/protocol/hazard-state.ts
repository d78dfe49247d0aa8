import { type SchemaType, schema, t } from "@colyseus/schema";
import { HAZARD_KINDS } from "../content/hazards.ts";
import type { Hazard } from "../motion/hazards.ts";

/** The one wire form of every hazard. Once it is launched, only `turned` changes. */
export const HazardState = schema(
  {
    /** An index into `HAZARD_KINDS`. */
    kind: t.uint8(),
    x: t.float32(),
    y: t.float32(),
    time: t.float32(),
    seconds: t.float32(),
    directionX: t.float32(),
    directionY: t.float32(),
    distance: t.float32(),
    driftX: t.float32(),
    driftY: t.float32(),
    driftSeconds: t.float32(),
    turned: t.uint32(),
  },
  "Hazard",
);
export type HazardState = SchemaType<typeof HazardState>;

export function writeHazard(hazard: Hazard, state: HazardState): void {
  state.kind = HAZARD_KINDS.indexOf(hazard.kind);
  state.x = hazard.x;
  state.y = hazard.y;
  state.time = hazard.time;
  state.seconds = hazard.seconds;
  state.directionX = hazard.direction.x;
  state.directionY = hazard.direction.y;
  state.distance = hazard.distance;
  state.driftX = hazard.drift.x;
  state.driftY = hazard.drift.y;
  state.driftSeconds = hazard.driftSeconds;
  state.turned = hazard.turned ?? 0;
}

export function readHazard(state: HazardState, kinds = HAZARD_KINDS): Hazard {
  const { x, y, time, seconds, distance, driftSeconds, turned } = state;
  const direction = { x: state.directionX, y: state.directionY };
  const drift = { x: state.driftX, y: state.driftY };
  return {
    kind: kinds[state.kind],
    x,
    y,
    time,
    seconds,
    direction,
    distance,
    drift,
    driftSeconds,
    turned,
  };
}
