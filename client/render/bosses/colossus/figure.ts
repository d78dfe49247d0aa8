import { COLOSSUS_HURL, GAZE, HURL } from "@nexusfall/shared/content/bosses/colossus";
import { turnBetween } from "@nexusfall/shared/math/angle";
import { clamp, smoothstep } from "@nexusfall/shared/math/scalar";
import {
  add,
  angleOf,
  clampLength,
  distance,
  fromAngle,
  length,
  lerpVec,
  scale,
  subtract,
  type Vec,
  ZERO,
} from "@nexusfall/shared/math/vec";
import { beamAngles, endOfLine, type Hazard, shapeOf } from "@nexusfall/shared/motion/hazards";
import type { BossView } from "../../../net/boss-view.ts";
import type { Scene } from "../../../net/scene.ts";
import { GLOW, PUFF, STAR } from "../../art/marks.ts";
import { BALL_SHADING, LUMP } from "../../art/props.ts";
import type { Cue } from "../../cues.ts";
import { light, paint, UNTINTED } from "../../gpu/tint.ts";
import { type Effects, LOOKS } from "../../layers/effects.ts";
import { type Frame, markSize, pulse, sometimes } from "../../layers/frame.ts";
import { COLOUR } from "../../palette.ts";
import type { BossFigure, BossPose } from "../boss-figure.ts";
import { STEP_SECONDS } from "../cues.ts";
import { drawDaze } from "../opening-marks.ts";
import { Spring } from "../spring.ts";
import { type BlockLook, drawBlocks, onScreen, type Space, sum, TILT } from "./blocks.ts";
import { STANDING, type Stance, stanceOf } from "./poses.ts";
import { skeletonOf, towardsViewer } from "./skeleton.ts";

const SIZE = 1.2;
const MIN_PIXELS = 9;
/** Its feet stand this far down the screen from its centre, so that its trunk covers the disc that can be hit. */
const FOOTING: Vec = { x: 0, y: 1.6 };
const STRIDE = { halfWidth: 1.5, reach: 2, lift: 0.9 };
const THROW_HEIGHT = 5;

interface Foot extends Vec {
  /** Where it left the ground. */
  from: Vec;
  lift: number;
}

/** The colossus plants each foot, sinks on to it, and winds its whole body up for a blow. */
export class ColossusFigure implements BossFigure {
  private readonly joints = Object.fromEntries(
    Object.entries(STANDING).map(([name, value]) => [name, new Spring(value)]),
  ) as Record<keyof Stance, Spring>;
  private readonly facing = new Spring(Math.PI);
  private readonly swing = new Spring();
  private readonly feet: Foot[] = [-1, 1].map(() => ({ ...ZERO, from: ZERO, lift: 0 }));
  private step = 0;
  /** By the time of each throw: where its boulder last was in its hands. */
  private readonly releases = new Map<number, Vec>();

  constructor(private readonly effects: Effects) {}

  draw(frame: Frame, pose: BossPose, cues: readonly Cue[]): void {
    const { boss, alive, presence, seconds, fire, flash } = pose;
    const { scene, field, air } = frame;
    const wanted = stanceOf(scene, pose);
    const stance = { ...wanted };
    for (const name of Object.keys(stance) as (keyof Stance)[]) {
      stance[name] = this.joints[name].follow(wanted[name], wanted.hertz, seconds);
    }
    stance.knee = Math.max(stance.knee, 0);
    stance.hips += 0.04 * pulse(frame, 0.5);
    const facing = towardsViewer(this.turn(scene, boss, seconds));
    const look: BlockLook = {
      origin: add(boss, FOOTING),
      size: markSize(frame, SIZE, MIN_PIXELS),
      fire,
      opacity: Math.min(3 * presence, 1),
      flash,
    };
    const feet = this.walk(frame, pose, facing);
    if (cues.some(({ kind }) => kind === "tread")) this.tread(frame);
    const { blocks, heart, head, grip } = skeletonOf(stance, facing, feet, this.swing.value, boss.stage);

    field.stretch(PUFF, look.origin.x + 0.4, look.origin.y, 5, 3, paint(COLOUR.ink, 0.5 * presence));
    field.put(GLOW, boss.x, boss.y, 6, light(fire, 0.35 * presence));
    drawBlocks(
      air,
      blocks.map((block) => ({ ...block, ...scattered(block, alive, presence) })),
      look,
    );
    if (!alive) return;
    this.drawHeart(frame, onScreen(heart, look), fire);
    this.drawBoulders(frame, onScreen(grip, look));
    if (boss.phase === "stunned") drawDaze(frame, onScreen(head, look), 2.6, pose.phaseSeconds);
  }

  /** Towards its blow, or else the way that it walks. */
  private turn({ hazards, heroes, time }: Scene, boss: BossView, seconds: number): number {
    const blow = hazards.at(-1);
    const [part] = blow?.kind.parts ?? [];
    const prey = heroes[boss.targetId];
    let wanted = this.facing.value;
    if (boss.phase === "march" && length(boss.velocity) > 0.3) wanted = angleOf(boss.velocity);
    else if (blow && part.shape === "beam") [wanted] = beamAngles(blow, part, time);
    else if (blow && boss.phase === "smash") wanted = angleOf(subtract(blow, boss));
    else if (blow && blow.distance > 0 && boss.phase !== "stunned") wanted = angleOf(blow.direction);
    else if (prey && boss.phase === "stamp") wanted = angleOf(subtract(prey, boss));
    return this.facing.follow(this.facing.value + turnBetween(this.facing.value, wanted), 1.1, seconds);
  }

  /** One foot stays where it is on the ground while the other swings to where the body is going. */
  private walk(frame: Frame, { boss, seconds }: BossPose, facing: number): Space[] {
    const beat = frame.scene.time / STEP_SECONDS;
    const step = Math.floor(beat);
    const share = beat - step;
    const pace = clampLength(boss.velocity, 4);
    const feet = this.feet.map((foot, index): Space => {
      const aside = fromAngle(facing + (index - 0.5) * Math.PI, STRIDE.halfWidth);
      const home = add(boss, { x: aside.x, y: aside.y * TILT.ground });
      if (seconds === Infinity) Object.assign(foot, home);
      if (step !== this.step || seconds === Infinity) foot.from = { x: foot.x, y: foot.y };
      foot.lift = 0;
      if ((step & 1) === index) {
        const landing = add(home, scale(pace, (1.5 - share) * STEP_SECONDS));
        Object.assign(foot, lerpVec(foot.from, landing, smoothstep(share)));
        foot.lift =
          STRIDE.lift * Math.min(distance(foot.from, landing) / 2, 1) * Math.sin(Math.PI * share ** 1.5);
      }
      // A lunge or a throw is faster than any step, and drags its feet.
      if (distance(foot, home) > STRIDE.reach) {
        Object.assign(foot, add(home, clampLength(subtract(foot, home), STRIDE.reach)));
        this.scrape(frame, boss, foot);
      }
      return [(foot.x - boss.x) / SIZE, (foot.y - boss.y) / SIZE / TILT.ground, foot.lift];
    });
    this.step = step;
    const [left, right] = feet.map(([x, y]) => x * Math.cos(facing) + y * Math.sin(facing));
    this.swing.follow(clamp((right - left) / 2, -1, 1), 2, seconds);
    return feet;
  }

  private tread(frame: Frame): void {
    const at = add(this.feet[~this.step & 1], FOOTING);
    this.joints.hips.kick(-2.6);
    this.effects.scars.add(LOOKS.crater, at.x, at.y, COLOUR.ink, Math.random() * 6, 1.4);
    this.effects.sparks.burst(LOOKS.smoke, 7, at.x, at.y, COLOUR.dust, 2.4);
    this.effects.jolt(frame, at, 0.13);
  }

  private scrape(frame: Frame, boss: BossView, foot: Vec): void {
    if (!sometimes(frame, length(boss.velocity) * 1.5)) return;
    const { x, y } = add(foot, FOOTING);
    this.effects.sparks.burst(LOOKS.smoke, 2, x, y, COLOUR.dust, 2.6);
    this.effects.flares.burst(LOOKS.debris, 1, x, y, COLOUR.dust, 2);
  }

  /** Its heart swells before a beam, and the beam strikes sparks from the ground. */
  private drawHeart(frame: Frame, heart: Vec, fire: number): void {
    const { air, scene } = frame;
    const gaze = scene.hazards.find(({ kind }) => kind.name === "beam");
    const charged = gaze ? smoothstep((scene.time - gaze.time) / GAZE.delay) : 0;
    air.put(GLOW, heart.x, heart.y, 1.8, light(fire, 0.35 + 0.1 * pulse(frame, 1)));
    air.put(GLOW, heart.x, heart.y, 4 * charged, light(COLOUR.danger, 0.8));
    air.put(STAR, heart.x, heart.y, charged * (2 + 0.3 * pulse(frame, 9)), paint(COLOUR.white));
    const [part] = gaze?.kind.parts ?? [];
    if (!gaze || part.shape !== "beam" || charged < 1) return;
    for (const { x, y } of shapeOf(part).centres(gaze, part, scene.time)) {
      if (!sometimes(frame, 2.5)) continue;
      this.effects.flares.burst(LOOKS.spark, 2, x, y, COLOUR.danger, 1.5);
      this.effects.sparks.burst(LOOKS.smoke, 1, x, y, COLOUR.ink, 2);
    }
  }

  private drawBoulders(frame: Frame, grip: Vec): void {
    const throws = frame.scene.hazards.filter(({ kind }) => kind.name === COLOSSUS_HURL.name);
    if (throws.length === 0) this.releases.clear();
    for (const hurl of throws) this.drawBoulder(frame, hurl, grip);
  }

  private drawBoulder({ scene, air, field, calm }: Frame, hurl: Hazard, grip: Vec): void {
    const age = scene.time - hurl.time;
    const share = Math.max((age - HURL.liftSeconds) / (HURL.seconds - HURL.liftSeconds), 0);
    if (share === 0 || !this.releases.has(hurl.time)) this.releases.set(hurl.time, grip);
    const { x, y } = lerpVec(this.releases.get(hurl.time) ?? grip, endOfLine(hurl), share);
    const arc = 4 * share * (1 - share);
    const size = smoothstep(age / 0.25) * (1.35 - 0.35 * share + 0.3 * arc);
    const shadow = lerpVec(hurl, endOfLine(hurl), share);
    field.stretch(PUFF, shadow.x, shadow.y, 1.5, 1, paint(COLOUR.ink, 0.6 * share));
    air.put(GLOW, x, y - THROW_HEIGHT * arc, size * 2.4, light(COLOUR.danger, 0.7));
    air.put(LUMP, x, y - THROW_HEIGHT * arc, size, UNTINTED, calm ? 0 : share * 2 * Math.PI);
    air.put(BALL_SHADING, x, y - THROW_HEIGHT * arc, size);
  }
}

/** Its blocks rise from a heap as it wakes, and fall into one as it dies. */
function scattered(
  { foot, top }: { foot: Space; top: Space },
  alive: boolean,
  presence: number,
): { foot: Space; top: Space } {
  const fallen = alive ? (1 - presence) ** 2 : Math.min(2.2 * (1 - presence), 1) ** 2;
  const away: Space = [foot[0] * 0.5, foot[1] * 0.5, -Math.min(foot[2], top[2])];
  return { foot: sum(foot, away, fallen), top: sum(top, away, fallen) };
}
