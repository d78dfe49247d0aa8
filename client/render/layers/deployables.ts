import type { DeployableKind } from "@nexusfall/shared/content/heroes/deployables";
import { GOLDEN_ANGLE, TAU } from "@nexusfall/shared/math/angle";
import { clamp, smoothstep } from "@nexusfall/shared/math/scalar";
import { add, fromAngle, scale, type Vec } from "@nexusfall/shared/math/vec";
import type { DeployableView } from "../../net/scene.ts";
import { CRACKS, METEORITE, PILLARS } from "../art/conjured-stones.ts";
import { KITE, SIGIL } from "../art/emblems.ts";
import { CHEVRON, GLOW, PUFF, STAR } from "../art/marks.ts";
import { FIREBALL, FLAME } from "../art/missiles.ts";
import { PENNANTS } from "../art/pennants.ts";
import { glow, light, paint, UNTINTED } from "../gpu/tint.ts";
import { COLOUR, mix, TEAM_GLOW } from "../palette.ts";
import { colourOf, isHostile, strengthOf } from "./allegiance.ts";
import { type Effects, LOOKS } from "./effects.ts";
import { drift, type Frame, isInView, pulse, sometimes } from "./frame.ts";
import { drawWarning } from "./hazards.ts";
import { dashedRing, line, ring } from "./strokes.ts";

type Painter = (frame: Frame, thing: DeployableView, colour: number, effects: Effects) => void;

const RISE_SECONDS = 0.22;
const SINK_SECONDS = 0.35;
/** A meteor comes from this far off its mark in each second of its fall. */
const METEOR_SPEED: Vec = { x: -11, y: -24 };
const TAIL_BALLS = 10;
/** Far enough for a meteor to be seen on its way to a mark that is not. */
const VIEW_MARGIN = 8;

const PAINTERS: Record<DeployableKind, Painter> = {
  banner(frame, banner, colour) {
    frame.floor.put(GLOW, banner.x, banner.y, 2.8, light(colour, 0.45));
    // It is thrown down from above.
    const drop = frame.calm ? 0 : 5 * (1 - risen(frame, banner)) ** 2;
    drawFlag(frame, { x: banner.x, y: banner.y - drop }, banner, colour, 1.35 * standing(frame, banner));
  },

  pillar(frame, pillar, colour) {
    const { x, y, radius } = pillar;
    const rise = risen(frame, pillar);
    const height =
      radius *
      (rise + 0.35 * Math.sin(rise * Math.PI)) *
      standing(frame, pillar) *
      (0.75 + 0.25 * pillar.health);
    frame.floor.put(GLOW, x, y, radius * 2.8, light(colour, 0.3));
    frame.floor.put(PUFF, x, y + 0.3, radius * 1.5, paint(COLOUR.ink, 0.6));
    const variety = Math.floor(Math.abs(x * 71 + y * 137));
    const tint = paint(
      mix(mix(TEAM_GLOW[pillar.team], COLOUR.core, 0.25), COLOUR.dust, 0.6 * (1 - pillar.health)),
    );
    frame.field.stretch(
      PILLARS[variety % PILLARS.length],
      x,
      y,
      variety % 2 ? radius : -radius,
      height,
      tint,
    );
    drawCracks(frame, pillar, height);
  },

  fire(frame, fire, _, { sparks }) {
    const { x, y, radius } = fire;
    const life = risen(frame, fire) * standing(frame, fire);
    frame.floor.put(PUFF, x, y, radius * 1.1, paint(0x200a04, 0.5 * life));
    frame.floor.put(GLOW, x, y, radius * 1.8, light(0xff7020, 0.55 * life));
    if (isHostile(frame.scene, fire.hero)) ring(frame.air, fire, radius, 0.12, paint(COLOUR.danger, life));
    const tongues = Math.round(radius * 4);
    for (let tongue = tongues - 1; tongue >= 0; tongue--) {
      const out = Math.sqrt(tongue / tongues);
      const foot = add(fire, fromAngle(tongue * GOLDEN_ANGLE + x, out * radius * 0.85));
      const size = life * (1.25 - 0.55 * out);
      const flicker = pulse(frame, 2.6 + tongue * 0.3, x + tongue);
      frame.field.stretch(
        FLAME,
        foot.x,
        foot.y + 0.2,
        tongue % 2 ? size : -size,
        size * (1 + 0.18 * flicker),
        paint(COLOUR.white, 0.85),
        0.08 * flicker,
      );
    }
    if (sometimes(frame, 3)) sparks.burst(LOOKS.ember, 1, x, y, COLOUR.fire, radius);
  },

  meteor(frame, mark, colour, { spells }) {
    const { field, scene } = frame;
    const { x, y, radius, from, until } = mark;
    const left = Math.max(until - scene.time, 0);
    const fallen = 1 - left / (until - from);
    const hostile = isHostile(scene, mark.hero);
    if (hostile) {
      drawWarning(frame, [{ from: mark, to: mark, radius }]);
    } else {
      const strength = strengthOf(scene, mark.hero);
      field.put(
        SIGIL,
        x,
        y,
        radius * 0.9 * risen(frame, mark),
        glow(colour, 0.85 * strength),
        drift(frame, 0.8),
      );
      dashedRing(field, mark, radius, 0.16, paint(colour, strength));
    }
    frame.floor.put(GLOW, x, y, radius * 1.4, light(COLOUR.fire, 0.5 * fallen));
    field.put(PUFF, x, y, 2 * fallen, paint(COLOUR.ink, 0.6 * fallen));

    const rock = add(mark, scale(METEOR_SPEED, left));
    field.put(GLOW, rock.x, rock.y, 4, hostile ? paint(COLOUR.danger) : glow(0xff7020, 0.8));
    for (let ball = TAIL_BALLS - 1; ball >= 0; ball--) {
      const back = ball / TAIL_BALLS;
      const at = add(rock, scale(METEOR_SPEED, 0.3 * back));
      const size = 1.6 * (1 - 0.75 * back) * (1 + 0.12 * pulse(frame, 7, ball * 2));
      field.put(FIREBALL, at.x, at.y, size, paint(COLOUR.white, 1 - back * back), ball + drift(frame, 6));
    }
    field.put(METEORITE, rock.x, rock.y, 0.85, UNTINTED, drift(frame, 5));
    if (sometimes(frame, 40)) spells.burst(LOOKS.ember, 2, rock.x, rock.y, COLOUR.fire, 3);
  },

  line(frame, held, colour) {
    const { floor, field } = frame;
    const { angle, radius } = held;
    const along = (share: number, ahead: number): Vec =>
      add(add(held, fromAngle(angle + TAU / 4, share * (radius + 0.6))), fromAngle(angle, ahead));
    line(floor, along(-1, -0.9), along(1, -0.9), 3.4, paint(colour, 0.16));
    line(field, along(-1, 0.9), along(1, 0.9), 0.1, paint(colour, 0.8));
    const shields = Math.ceil(radius / 1.6);
    for (let shield = 1 - shields; shield < shields; shield++) {
      const { x, y } = along(shield / shields, 0.9);
      field.put(KITE, x, y, 0.3, paint(colour));
      const tip = along(shield / shields, 1.6);
      floor.put(CHEVRON, tip.x, tip.y, 0.3, paint(colour, 0.6), angle);
    }
    for (const end of [-1, 1]) drawFlag(frame, along(end, 0.9), held, colour, 0.85 * risen(frame, held));
  },
};

/** What heroes have left on the field, from north to south. */
export function drawDeployables(frame: Frame, effects: Effects): void {
  const { scene, view } = frame;
  for (const thing of scene.deployables.toSorted((a, b) => a.y - b.y)) {
    if (isInView(view, thing.x, thing.y, thing.radius + VIEW_MARGIN))
      PAINTERS[thing.kind](frame, thing, colourOf(scene, thing.hero), effects);
  }
}

/** From 0 to 1, as it appears. */
function risen({ scene }: Frame, { from }: DeployableView): number {
  return clamp((scene.time - from) / RISE_SECONDS, 0, 1);
}

/** From 1 to 0, as its time runs out. */
function standing({ scene }: Frame, { until }: DeployableView): number {
  return smoothstep((until - scene.time) / SINK_SECONDS);
}

function drawCracks({ field }: Frame, { x, y, radius, health }: DeployableView, height: number): void {
  if (health < 0.8) field.stretch(CRACKS[0], x, y, radius, height, UNTINTED);
  if (health < 0.4) field.stretch(CRACKS[1], x, y, radius, height, UNTINTED);
}

function drawFlag(
  frame: Frame,
  foot: Vec,
  { team, hero }: DeployableView,
  colour: number,
  size: number,
): void {
  const { field } = frame;
  const top = { x: foot.x, y: foot.y - 2.7 * size };
  line(field, foot, top, 0.2 * size, paint(COLOUR.ink));
  line(field, foot, top, 0.09 * size, paint(0xc8a868));
  const flutter = (1 + 0.07 * pulse(frame, 1.7, hero)) * (team ? -size : size);
  field.stretch(PENNANTS[team], top.x, top.y + 0.15, flutter, size, UNTINTED, 0.05 * pulse(frame, 1.1, hero));
  field.put(STAR, top.x, top.y - 0.1, 0.36 * size, paint(colour));
}
