import { NOBODY } from "@nexusfall/shared/content/events";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { TAU } from "@nexusfall/shared/math/angle";
import { add, fromAngle } from "@nexusfall/shared/math/vec";
import type { OutpostView } from "../../net/scene.ts";
import { GONFALONS } from "../art/buildings.ts";
import { DISC, PUFF, STAR, WAVE } from "../art/marks.ts";
import type { Cue } from "../cues.ts";
import { glow, paint, UNTINTED } from "../gpu/tint.ts";
import { COLOUR, TEAM_GLOW } from "../palette.ts";
import { type Effects, LOOKS } from "./effects.ts";
import { type Frame, isInView, markSize, pulse } from "./frame.ts";
import { SPELLS } from "./spells.ts";
import { line, ring } from "./strokes.ts";

const KERB = 0x8c8894;
const BEADS = 36;
const POLE_HEIGHT = 4;
const MIN_PIXELS = 9;

/** Its ring fills, and its flag is hoisted, as an army gains control. */
export function drawOutposts(frame: Frame, cues: readonly Cue[], { spells }: Effects): void {
  for (const outpost of frame.scene.outposts) {
    if (isInView(frame.view, outpost.x, outpost.y, outpost.radius + 1)) drawOutpost(frame, outpost);
  }
  for (const { kind, x, y, team } of cues) {
    if (kind !== "outpostTaken") continue;
    spells.add(SPELLS.front, x, y, TEAM_GLOW[team], 0, 7);
    spells.add(SPELLS.beam, x, y, TEAM_GLOW[team], 0, 2);
    spells.burst(LOOKS.ember, 24, x, y, TEAM_GLOW[team], 4);
  }
}

function drawOutpost(frame: Frame, outpost: OutpostView): void {
  const { floor, field } = frame;
  const { x, y, radius, team, control } = outpost;
  const leader = control > 0 ? BLUE : RED;
  const share = Math.abs(control);
  const size = markSize(frame, 1, MIN_PIXELS);
  const colour = TEAM_GLOW[leader];
  if (team !== NOBODY) floor.put(WAVE, x, y, radius * 1.04, glow(TEAM_GLOW[team], 0.22));
  ring(floor, outpost, radius, 0.5 * size, paint(COLOUR.ink, 0.45));
  ring(floor, outpost, radius, 0.3 * size, paint(KERB, 0.35));
  if (share > 0) ring(floor, outpost, radius, 0.3 * size, paint(colour, 0.35), share);
  // While it changes hands a crowd covers the ground, so the gauge is repeated above it in beads.
  for (let bead = 0; share < 1 && bead < Math.floor(share * BEADS); bead++) {
    const at = add(outpost, fromAngle(((bead + 0.5) / BEADS - 0.25) * TAU, radius));
    field.put(DISC, at.x, at.y, 0.19 * size, paint(COLOUR.ink));
    field.put(DISC, at.x, at.y, 0.13 * size, paint(colour));
  }

  const top = { x, y: y - POLE_HEIGHT * size };
  floor.put(PUFF, x, y, 1.3, paint(COLOUR.ink, 0.6));
  floor.stretch(DISC, x, y, 0.7, 0.45, paint(KERB));
  line(field, outpost, top, 0.24 * size, paint(COLOUR.ink));
  line(field, outpost, top, 0.12 * size, paint(0xa08860));
  const hoisted = top.y + (0.35 + 1.7 * (1 - share)) * size;
  field.put(GONFALONS[team === NOBODY ? 2 : team], x, hoisted, size, UNTINTED, 0.035 * pulse(frame, 0.5, y));
  field.put(STAR, x, top.y, 0.4 * size, paint(share > 0 ? colour : KERB));
}
