import { TAU } from "@nexusfall/shared/math/angle";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { NexusView } from "../../net/scene.ts";
import { CRYSTALS, DAISES } from "../art/crystal.ts";
import { GLOW, SHIELD, SPARK, WAVE } from "../art/marks.ts";
import type { Cue } from "../cues.ts";
import { light, paint, UNTINTED } from "../gpu/tint.ts";
import { COLOUR, TEAM_GLOW, TEAM_MARK } from "../palette.ts";
import { type Effects, LOOKS } from "./effects.ts";
import { drift, type Frame, isInView, pulse, sometimes } from "./frame.ts";
import { healthBar } from "./strokes.ts";

const SATELLITES = 5;

export function drawDais({ floor }: Frame, { x, y, radius, team, health }: NexusView): void {
  floor.put(DAISES[team], x, y, radius, health > 0 ? UNTINTED : paint(0x585860));
  if (health > 0) return;
  for (const lean of [-1.3, 0.9, -0.2]) {
    floor.put(CRYSTALS[team], x + lean * radius * 0.15, y, radius * 0.4, paint(0x606070), lean);
  }
}

export function drawCrystal(frame: Frame, nexus: NexusView, cues: readonly Cue[], effects: Effects): void {
  const { x, radius, team, health } = nexus;
  if (health <= 0 || !isInView(frame.view, x, nexus.y, radius * 4)) return;
  const { field } = frame;
  const glow = TEAM_GLOW[team];
  const y = nexus.y - radius * (0.24 + 0.05 * pulse(frame, 0.3, team));
  const heart = y - radius * 0.9;
  const satellites = (side: number): void => {
    // It loses them one by one, with its health.
    for (let index = 0; index < SATELLITES * health; index++) {
      const angle = drift(frame, 0.7) + (index / SATELLITES) * TAU;
      if (Math.sin(angle) * side < 0) continue;
      field.put(
        CRYSTALS[team],
        x + Math.cos(angle) * radius * 0.95,
        y + (Math.sin(angle) * 0.35 - 0.45) * radius,
        radius * 0.2,
      );
    }
  };
  field.put(GLOW, x, heart, radius * 2.3, light(glow, 0.5 + 0.08 * pulse(frame, 0.5)));
  satellites(-1);
  field.put(CRYSTALS[team], x, y, radius);
  field.put(GLOW, x, heart, radius * 0.8, light(glow, 0.2));
  satellites(1);
  if (nexus.shielded) {
    const dome = { x, y: nexus.y - radius * 0.55 };
    const reach = radius * (1.75 + 0.03 * pulse(frame, 1.2));
    field.put(WAVE, dome.x, dome.y, reach * 1.04, paint(glow, 0.8));
    field.put(SHIELD, dome.x, dome.y, reach, paint(TEAM_MARK[team], 0.7), drift(frame, 0.2));
  }
  healthBar(
    frame.air,
    x,
    nexus.y - radius * 2.55,
    radius * 1.8,
    Math.max(0.22, 3 * frame.pixel),
    health,
    TEAM_MARK[team],
  );

  if (sometimes(frame, 7))
    effects.sparks.burst(LOOKS.ember, 1, x + (Math.random() - 0.5) * radius, y, glow, 2);
  if (cues.some((cue) => cue.kind === "nexusHurt" && cue.team === team)) {
    effects.sparks.burst(LOOKS.debris, 1, x, heart, glow, 2.4);
    effects.sparks.add(
      LOOKS.glint,
      x + (Math.random() - 0.5) * radius * 0.7,
      heart + (Math.random() - 0.5) * radius,
      glow,
      0,
      2,
    );
  }
}

export function drawFire(frame: Frame, { x, y }: Vec, effects: Effects): void {
  if (!isInView(frame.view, x, y, 3)) return;
  frame.field.put(GLOW, x, y, 2, light(COLOUR.fire, 0.3 + 0.04 * pulse(frame, 2.3, x)));
  for (const tongue of [-1, 1, 0]) {
    const height = (tongue ? 0.34 : 0.55) * (1 + 0.2 * pulse(frame, 2.9 + tongue * 0.6, x + y));
    const lean = TAU / 4 + 0.15 * pulse(frame, 1.3, y + tongue) + tongue * 0.2;
    frame.field.stretch(SPARK, x + tongue * 0.2, y + 0.15 - height, height, 1.2, light(0xff8a28, 0.85), lean);
  }
  if (sometimes(frame, 2)) effects.sparks.burst(LOOKS.ember, 1, x, y, COLOUR.fire);
}
