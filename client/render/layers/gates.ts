import type { TimedWall } from "@nexusfall/shared/content/terrain";
import { clamp } from "@nexusfall/shared/math/scalar";
import { STAKE } from "../art/buildings.ts";
import { DISC, STRIP } from "../art/marks.ts";
import { GATE_WARNING, gateAt, gatesOf } from "../gate-timing.ts";
import { glow, paint, UNTINTED } from "../gpu/tint.ts";
import { COLOUR, mix } from "../palette.ts";
import { type Effects, LOOKS } from "./effects.ts";
import { type Frame, isInView, pulse, sometimes } from "./frame.ts";

const STAKE_SPACING = 1;
const MOVE_SECONDS = 0.35;
/** The share of their height at which the stakes show while the gate warns. */
const PEEK = 0.3;
const SILL = 0x9890a0;

/** A gate is a sill of sockets, from which stakes rise. Before they do, it glows and their points show. */
export function drawGates(frame: Frame, effects: Effects): void {
  for (const gate of gatesOf(frame.scene.terrain)) {
    if (isInView(frame.view, gate.x, gate.y, Math.max(gate.width, gate.height) / 2 + 2))
      drawGate(frame, gate, effects);
  }
}

function drawGate(frame: Frame, gate: TimedWall, { sparks }: Effects): void {
  const { floor, field, scene } = frame;
  const { x, y, width, height } = gate;
  const { isShut, isWarning, left } = gateAt(gate, scene.time);
  const moving = 1 - clamp(left / MOVE_SECONDS, 0, 1);
  const warned = isWarning ? 1 - left / GATE_WARNING : 0;
  const raised = isShut ? 1 - moving : Math.max(moving, PEEK * Math.min(warned * 4, 1));
  const alarm = isWarning ? 0.7 + 0.3 * pulse(frame, 2) : 0;

  // It lies flush, and the road shows through, or an open gate would look like a wall.
  floor.stretch(STRIP, x, y, width / 2, height / 2, paint(mix(SILL, COLOUR.fire, alarm), 0.22 + 0.2 * alarm));
  // Above the crowd that is passing through.
  if (isWarning) field.stretch(STRIP, x, y, width / 2, height / 2, glow(COLOUR.fire, 0.2 * alarm));
  const [columns, rows] = [width, height].map((side) => clamp(Math.round(side / STAKE_SPACING), 1, 40));
  const size = Math.min(width / columns, 1.2);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const across = x + ((column + 0.5) / columns - 0.5) * width;
      const down = y + ((row + (column % 2 ? 0.75 : 0.35)) / rows - 0.5) * height;
      floor.stretch(
        DISC,
        across,
        down,
        size * 0.26,
        size * 0.19,
        paint(mix(COLOUR.ink, COLOUR.fire, alarm), 0.55),
      );
      const rattle = isWarning ? 0.04 * pulse(frame, 11, row + column) : 0;
      if (raised > 0)
        floor.stretch(STAKE, across + rattle, down, size * (0.3 + 0.8 * raised), size * raised, UNTINTED);
    }
  }
  if (sometimes(frame, height * (moving > 0 ? 6 : warned)))
    sparks.burst(
      LOOKS.smoke,
      1,
      x + (Math.random() - 0.5) * width,
      y + (Math.random() - 0.5) * height,
      COLOUR.dust,
      2,
    );
}
