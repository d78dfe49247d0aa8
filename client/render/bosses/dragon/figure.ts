import type { DRAGON } from "@nexusfall/shared/content/bosses/dragon";
import { DRAGON_FIRE } from "@nexusfall/shared/content/bosses/dragon";
import { lerpAngle, turnBetween } from "@nexusfall/shared/math/angle";
import { approachShare, clamp, lerp } from "@nexusfall/shared/math/scalar";
import {
  add,
  angleOf,
  fromAngle,
  length,
  lerpVec,
  normalize,
  rotate,
  scale,
  subtract,
  type Vec,
  ZERO,
} from "@nexusfall/shared/math/vec";
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import { endOfLine } from "@nexusfall/shared/motion/hazards";
import type { BossView } from "../../../net/boss-view.ts";
import { GLOW } from "../../art/marks.ts";
import type { SpriteBatch } from "../../gpu/sprite-batch.ts";
import { light, paint, type Tint } from "../../gpu/tint.ts";
import { type Effects, LOOKS } from "../../layers/effects.ts";
import { type Frame, markSize, pulse, sometimes } from "../../layers/frame.ts";
import { COLOUR } from "../../palette.ts";
import type { BossFigure, BossPose } from "../boss-figure.ts";
import { drawDaze, drawStrain } from "../opening-marks.ts";
import { Spring } from "../spring.ts";
import { DRAGONS, type Dragon } from "./art.ts";
import { drawFlames, drawJet } from "./breath.ts";

type DragonPhase = "idle" | "stunned" | (typeof DRAGON.phases)[number];

/** How it holds its wings: swept back (radians), spread (share), and beating (hertz). `height` is 1 in level flight. */
// biome-ignore format: a table
const WING_POSES: Record<DragonPhase | "lunge", { sweep: number; spread: number; beat: number; height: number }> = {
  idle:    { sweep: 0.2,   spread: 0.85, beat: 0.6, height: 1 },
  orbit:   { sweep: 0.1,   spread: 0.95, beat: 1.3, height: 1 },
  stage:   { sweep: 0.25,  spread: 0.9,  beat: 2.2, height: 1 },
  hold:    { sweep: -0.3,  spread: 1.1,  beat: 0.4, height: 1.2 },
  charge:  { sweep: -0.4,  spread: 1.12, beat: 0.4, height: 1.2 },
  lunge:   { sweep: 1,     spread: 0.7,  beat: 0,   height: 0.3 },
  recover: { sweep: -0.05, spread: 1,    beat: 2.4, height: 0.8 },
  soar:    { sweep: 0.45,  spread: 0.9,  beat: 1.8, height: 2 },
  inhale:  { sweep: -0.45, spread: 1.15, beat: 0.8, height: 2.4 },
  breathe: { sweep: 0.3,   spread: 1.05, beat: 0.3, height: 1.2 },
  loom:    { sweep: -0.35, spread: 1.15, beat: 1.6, height: 2.2 },
  stunned: { sweep: 0.75,  spread: 0.62, beat: 0.3, height: 0.1 },
};
/** By stage. */
const BULK = [1.05, 1.12, 1.2];
/** However far out the camera is, it is this many pixels to the unit. */
const MIN_PIXELS = 13;
const LUNGE_SPEED = 14;
const HEAD_AHEAD = 2.1;
const TAIL = { links: 9, spacing: 0.46, root: 1.35 };
const SHADOW_OFFSET: Vec = { x: 0.9, y: 1.7 };
const HALF_LIFE = { heading: 0.07, lean: 0.12, wings: 0.06, tail: 0.18 };

/** The dragon faces its flight, banks into turns, eyes its prey and drags its tail. */
export class DragonFigure implements BossFigure {
  private heading = 0;
  private gaze = 0;
  private lean = 0;
  private sweep = 0;
  private spread = 1;
  private beat = 0;
  private readonly height = new Spring(1);
  private bulk = 1;
  private readonly tail: Vec[] = Array.from({ length: TAIL.links }, () => ZERO);

  constructor(private readonly effects: Effects) {}

  /** It swoops in from above as it wakes, and spins away as it dies. */
  draw(frame: Frame, pose: BossPose): void {
    const { boss, alive, presence, seconds, fire, flash } = pose;
    const charge = frame.scene.hazards.find(({ kind }) => kind.parts[0].isBody);
    const run = frame.scene.hazards.find(({ kind }) => kind.name === DRAGON_FIRE.name);
    if (!alive && !frame.calm) this.heading += 14 * frame.seconds * presence;
    this.steer(frame, boss, charge ?? run, seconds);
    if (run) drawFlames(frame, run, this.effects);
    const absence = 1 - presence;
    const bulk = markSize(frame, BULK[boss.stage] * (0.92 + 0.08 * this.height.value), MIN_PIXELS);
    this.bulk = bulk * (alive ? 1 + absence * absence : 1 - absence / 2);

    this.drawParts(
      frame.field,
      boss,
      scale(SHADOW_OFFSET, this.height.value),
      paint(COLOUR.ink, 0.3 * presence),
    );
    frame.field.put(GLOW, boss.x, boss.y, 5 * this.bulk, light(fire, 0.45 * presence));
    this.drawParts(frame.air, boss, ZERO, paint(COLOUR.white, 2 * presence));
    // It is hit many times a second, so only its body flashes, and in its own colour: it must stay dark.
    const glow = light(fire, flash * 0.55 * presence);
    frame.air.stretch(
      DRAGONS[boss.stage].body,
      boss.x,
      boss.y,
      this.bulk,
      this.bulk,
      glow,
      this.heading,
      0.6,
    );
    const heart = add(boss, fromAngle(this.heading, 0.35 * this.bulk));
    frame.air.put(
      GLOW,
      heart.x,
      heart.y,
      charge ? 2.8 : 1.4,
      light(fire, 0.65 + 0.2 * pulse(frame, 1 + boss.stage)),
    );
    const head = add(boss, fromAngle(this.heading, HEAD_AHEAD * this.bulk));
    const mouth = add(head, fromAngle(this.heading, this.bulk));
    if (boss.phase === "inhale")
      frame.air.put(GLOW, mouth.x, mouth.y, 1 + 2 * pose.phaseSeconds, light(COLOUR.danger));
    if (alive && run && boss.phase === "breathe") drawJet(frame, run, mouth);
    if (alive && boss.phase === "loom") drawStrain(frame, boss, 3.6, boss.strain);
    if (alive && boss.phase === "stunned") drawDaze(frame, lerpVec(boss, head, 0.4), 3.2, pose.phaseSeconds);

    if (sometimes(frame, 10 + 14 * boss.stage)) {
      const { x, y } = add(boss, fromAngle(Math.random() * 7, Math.random() * 3));
      this.effects.flares.burst(LOOKS.ember, 1, x, y, fire, 1.6);
    }
  }

  private steer(frame: Frame, boss: BossView, charge: Hazard | undefined, seconds: number): void {
    const { scene, seconds: frameSeconds } = frame;
    const speed = length(boss.velocity);
    const prey = scene.heroes[boss.targetId];
    const towardsPrey = prey ? angleOf(subtract(prey, boss)) : this.heading;
    let wanted = speed > 3 ? angleOf(boss.velocity) : towardsPrey;
    if (charge) wanted = angleOf(subtract(endOfLine(charge), charge));
    else if (boss.phase === "charge" || boss.phase === "stunned") wanted = this.heading;

    const lag = turnBetween(this.heading, wanted);
    this.heading += lag * approachShare(seconds, HALF_LIFE.heading);
    this.lean = lerp(this.lean, clamp(lag * 4, -1, 1), approachShare(seconds, HALF_LIFE.lean));
    let glance = boss.phase === "charge" ? 0 : clamp(turnBetween(this.heading, towardsPrey), -0.7, 0.7);
    if (boss.phase === "stunned") glance = 0.5 + 0.3 * pulse(frame, 0.7);
    this.gaze = lerpAngle(this.gaze, glance, approachShare(seconds, HALF_LIFE.lean));

    const wings =
      WING_POSES[boss.phase === "charge" && speed > LUNGE_SPEED ? "lunge" : (boss.phase as DragonPhase)];
    this.sweep = lerp(this.sweep, wings.sweep, approachShare(seconds, HALF_LIFE.wings));
    this.spread = lerp(this.spread, wings.spread, approachShare(seconds, HALF_LIFE.wings));
    this.height.follow(wings.height, wings.height < 0.5 ? 3.5 : 1.2, seconds);
    this.beat += frameSeconds * wings.beat * 2 * Math.PI;
    this.dragTail(boss, seconds);
  }

  /** Each link follows the one before, and tends to fall into line with it. */
  private dragTail(boss: BossView, seconds: number): void {
    let back = fromAngle(this.heading + Math.PI);
    let anchor = add(boss, scale(back, TAIL.root - TAIL.spacing));
    this.tail.forEach((link, index) => {
      const dragged = normalize(subtract(link, anchor), back);
      const bend = clamp(turnBetween(angleOf(back), angleOf(dragged)), -0.26, 0.26);
      const sway = 0.14 * Math.sin(this.beat - index * 0.7);
      back = rotate(back, lerp(bend, sway, approachShare(seconds, HALF_LIFE.tail)));
      anchor = add(anchor, scale(back, TAIL.spacing));
      this.tail[index] = anchor;
    });
  }

  private drawParts(batch: SpriteBatch, boss: BossView, offset: Vec, tint: Tint): void {
    const dragon = DRAGONS[boss.stage];
    const { heading, lean, gaze, bulk } = this;
    const put = (name: keyof Dragon, at: Vec, long: number, wide: number, angle: number): void => {
      const { x, y } = add(lerpVec(boss, at, bulk), offset);
      batch.stretch(dragon[name], x, y, long * bulk, wide * bulk, tint, angle);
    };
    const onBody = (x: number, y: number): Vec => add(boss, rotate({ x, y }, heading));

    for (let index = TAIL.links - 1; index >= 0; index--) {
      const link = this.tail[index];
      const last = index === TAIL.links - 1;
      const size = last ? 1 : lerp(0.95, 0.45, index / TAIL.links);
      put(
        last ? "barb" : "scale",
        link,
        Math.max(size, 0.7),
        size,
        angleOf(subtract(this.tail[index - 1] ?? boss, link)),
      );
    }
    for (const side of [-1, 1]) {
      // The wing on the inside of a turn dips, and so looks shorter.
      const span =
        this.spread * (0.86 + 0.14 * Math.cos(this.beat)) * (1 - 0.3 * Math.max(lean * side, -0.3));
      const sweep = this.sweep + 0.13 * Math.sin(this.beat) + 0.2 * lean * side;
      put("wing", onBody(0.35, side * 0.55), 1, side * span, heading + side * sweep);
    }
    put("body", boss, 1, 1 - 0.14 * Math.abs(lean), heading);
    const collar = onBody(1.1, lean * 0.12);
    const head = add(collar, fromAngle(heading + gaze * 0.6, 1));
    for (const share of [0.2, 0.6])
      put("scale", lerpVec(collar, head, share), 0.8, 0.8, heading + gaze * share);
    put("head", head, 0.95, 0.95, heading + gaze);
  }
}
