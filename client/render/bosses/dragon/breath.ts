import { FLAMES } from "@nexusfall/shared/content/bosses/dragon";
import { lerp, smoothstep } from "@nexusfall/shared/math/scalar";
import { add, angleOf, fromAngle, lerpVec, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { type Hazard, shapeOf } from "@nexusfall/shared/motion/hazards";
import { GLOW } from "../../art/marks.ts";
import { light, paint } from "../../gpu/tint.ts";
import { type Effects, LOOKS } from "../../layers/effects.ts";
import { drift, type Frame, sometimes } from "../../layers/frame.ts";
import { COLOUR } from "../../palette.ts";
import { TONGUE } from "./art.ts";

/** A fire is these, one inside another. */
const LAYERS = [
  { colour: 0x6a0c50, size: 1.12 },
  { colour: COLOUR.danger, size: 0.95 },
  { colour: 0xff8cc8, size: 0.55 },
  { colour: COLOUR.white, size: 0.26 },
];
const TONGUES = { aDisc: 12, inTheJet: 22 };

const SCORCH = { ...LOOKS.crater, opacity: 0.3 };

interface Tongue extends Vec {
  size: number;
  angle: number;
}

function flamesOf({ kind }: Hazard): typeof FLAMES {
  return kind.parts.find((part) => part.shape === "stream") ?? FLAMES;
}

/** The fire on the ground, which is what hurts. */
export function drawFlames(frame: Frame, run: Hazard, effects: Effects): void {
  const { scene, air } = frame;
  const flames = flamesOf(run);
  const burning = scene.time - run.time - flames.delay;
  if (burning < 0) return;
  const strength = smoothstep(Math.min(burning, run.time + run.seconds - scene.time) / 0.12);
  const discs = shapeOf(flames).centres(run, flames, scene.time);
  const tongues = discs.flatMap((disc, index) => {
    air.put(GLOW, disc.x, disc.y, flames.radius * 2, light(COLOUR.danger, 0.3 * strength));
    return Array.from({ length: TONGUES.aDisc }, (_, place): Tongue => {
      const seed = index * TONGUES.aDisc + place;
      const life = (seed * 0.618 + drift(frame, 2.6)) % 1;
      const root = add(
        disc,
        fromAngle(seed * 2.4, flames.radius * 0.85 * Math.sqrt((place + 0.5) / TONGUES.aDisc)),
      );
      const size = strength * lerp(1.7, 1, index / discs.length) * Math.sin(Math.PI * life ** 0.6);
      return { x: root.x, y: root.y - life, size, angle: Math.PI / 2 - run.direction.x * 0.5 };
    });
  });
  drawTongues(frame, tongues);
  if (!sometimes(frame, 24)) return;
  const { x, y } = add(
    discs[discs.length - 1],
    fromAngle(Math.random() * 7, Math.random() * flames.radius * 0.7),
  );
  effects.scars.add(SCORCH, x, y, COLOUR.ink, Math.random() * 6, 2.4);
  effects.flares.burst(LOOKS.ember, 3, x, y, COLOUR.danger, 2);
  effects.jolt(frame, { x, y }, 0.03);
}

/** The jet from its mouth to the head of the fire. */
export function drawJet(frame: Frame, run: Hazard, mouth: Vec): void {
  const flames = flamesOf(run);
  const [target] = shapeOf(flames).centres(run, flames, frame.scene.time);
  const ahead = add(target, fromAngle(angleOf(run.direction), flames.radius / 2));
  const angle = angleOf(subtract(ahead, mouth));
  const tongues = Array.from({ length: TONGUES.inTheJet }, (_, seed): Tongue => {
    const life = (seed / TONGUES.inTheJet + drift(frame, 4)) % 1;
    const spread = Math.sin(seed * 2.4);
    const place = add(lerpVec(mouth, ahead, life), fromAngle(angle + Math.PI / 2, spread * life * 2));
    return { ...place, size: 0.5 + 1.1 * life, angle: angle + spread * 0.4 };
  });
  drawTongues(frame, tongues);
}

function drawTongues({ air }: Frame, tongues: readonly Tongue[]): void {
  for (const layer of LAYERS) {
    for (const { x, y, size, angle } of tongues)
      air.put(TONGUE, x, y, size * layer.size, paint(layer.colour), angle);
  }
}
