import type { BossPhase } from "@nexusfall/shared/content/boss";
import { WYRM_COIL } from "@nexusfall/shared/content/bosses/wyrm";
import { turnBetween } from "@nexusfall/shared/math/angle";
import { clamp, lerp, smoothstep } from "@nexusfall/shared/math/scalar";
import { catmullRom } from "@nexusfall/shared/math/spline";
import {
  add,
  angleOf,
  distance,
  fromAngle,
  length,
  rotate,
  subtract,
  type Vec,
} from "@nexusfall/shared/math/vec";
import { isBuried, wholeBody } from "@nexusfall/shared/motion/boss-body";
import { ringRadius } from "@nexusfall/shared/motion/hazards";
import type { BossView } from "../../../net/boss-view.ts";
import { GLOW, PUFF } from "../../art/marks.ts";
import type { Cue } from "../../cues.ts";
import { light, paint, type Tint } from "../../gpu/tint.ts";
import { type Effects, LOOKS } from "../../layers/effects.ts";
import { type Frame, markSize, pulse, sometimes } from "../../layers/frame.ts";
import { COLOUR, mix } from "../../palette.ts";
import type { BossFigure, BossPose } from "../boss-figure.ts";
import { drawDaze, drawStrain, OPEN_GOLD } from "../opening-marks.ts";
import { Spring } from "../spring.ts";
import { EYE_GLOW, HOLE, MANDIBLE, MOUND, PLATE, QUILL, SEAM_GLOW, SKULL, STING } from "./art.ts";

/** How high it holds its head (u), how wide its jaws (radians), and how far out its quills (share). */
// biome-ignore format: a table
const POSES: Partial<Record<BossPhase, typeof AT_EASE>> = {
  breach:  { rise: 0.4, jaws: 0.75,  quills: 0.5 },
  rear:    { rise: 2.8, jaws: 0.9,   quills: 0.8 },
  rush:    { rise: 0,   jaws: 0.6,   quills: -0.3 },
  bask:    { rise: 0.1, jaws: 0,     quills: 0 },
  bristle: { rise: 1.4, jaws: 0.4,   quills: 1 },
  coil:    { rise: 0.9, jaws: 0.4,   quills: 0.4 },
  squeeze: { rise: 1.5, jaws: 0.5,   quills: 0.1 },
  stunned: { rise: 0,   jaws: 0.45,  quills: -0.4 },
};
const AT_EASE = { rise: 0.6, jaws: 0.12, quills: 0.15 };
/** A raised head lifts this much of the neck. */
const NECK = 7;
/** The arch that its body makes out of an eruption. */
const ARCH = { length: 10, height: 2.6 };
const PLATES_A_SEGMENT = 2;
const MIN_PIXELS = 8;
/** Craters along its way under the ground are this far apart. */
const FURROW_SPACING = 1.6;
const FURROW = { ...LOOKS.crater, seconds: 3, opacity: 0.55 };

/** A place along the body, as it is drawn. */
interface Link extends Vec {
  behind: number;
  angle: number;
  width: number;
  depth: number;
  height: number;
}

/** The wyrm rows with its quills, rears to strike, and arches out of the holes that it makes. */
export class WyrmFigure implements BossFigure {
  private readonly rise = new Spring();
  private readonly jaws = new Spring();
  private readonly quills = new Spring();
  private readonly gaze = new Spring();
  private travelled = 0;
  /** How far it had travelled at each of its latest eruptions. */
  private eruptions: number[] = [];
  private lastFurrow: Vec | null = null;

  constructor(private readonly effects: Effects) {}

  draw(frame: Frame, pose: BossPose, cues: readonly Cue[]): void {
    const { boss, alive, fire } = pose;
    this.animate(frame, pose, cues);
    const links = this.linksOf(frame, pose);
    this.drawGround(frame, links, fire);
    // Tail first, so that each plate lies over the one behind it.
    for (let index = links.length - 1; index >= 0; index--) {
      const link = links[index];
      if (link.depth >= 1) continue;
      if (index === 0) this.drawHead(frame, link, pose);
      else if (index === links.length - 1) this.drawSting(frame, link);
      else this.drawPlate(frame, link, index, pose);
    }
    if (!alive) return;
    this.kickUpEarth(frame, boss, links);
    if (boss.phase === "stunned") drawDaze(frame, boss, 3, pose.phaseSeconds);
    const coil = frame.scene.hazards.find(({ kind }) => kind.name === WYRM_COIL.name);
    const noose = coil?.kind.parts.find((part) => part.shape === "ring");
    if (coil && noose) drawStrain(frame, coil, ringRadius(coil, noose, frame.scene.time) + 2.6, boss.strain);
  }

  private animate(frame: Frame, { boss, alive, seconds }: BossPose, cues: readonly Cue[]): void {
    if (alive) this.travelled += length(boss.velocity) * frame.seconds;
    for (const cue of cues) {
      if (cue.kind === "eruption") this.eruptions = [...this.eruptions.slice(-1), this.travelled - 1];
      if (cue.kind !== "volley" || distance(cue, boss) > 1) continue;
      this.jaws.kick(22);
      this.rise.kick(7);
    }
    const wanted = POSES[alive ? boss.phase : "stunned"] ?? AT_EASE;
    this.rise.follow(wanted.rise, wanted.rise === 0 ? 3.5 : 1.3, seconds);
    this.jaws.follow(wanted.jaws + 0.05 * pulse(frame, 1.7), 3.5, seconds);
    this.quills.follow(wanted.quills, 2.5, seconds);
    const prey = frame.scene.heroes[boss.targetId];
    const heading = angleOf(subtract(boss, boss.parts[0]));
    const glance = prey ? clamp(turnBetween(heading, angleOf(subtract(prey, boss))), -0.75, 0.75) : 0;
    this.gaze.follow(boss.phase === "stunned" ? 0.3 * pulse(frame, 0.7) : glance, 1.8, seconds);
  }

  /** The head, and plates along a spline through the parts. A dead wyrm sinks from its tail on. */
  private linksOf(frame: Frame, { boss, alive, presence }: BossPose): Link[] {
    const body = wholeBody(boss);
    const last = body.length - 1;
    const bulk = markSize(frame, 1, MIN_PIXELS);
    return Array.from({ length: last * PLATES_A_SEGMENT + 1 }, (_, plate) => {
      const index = Math.min(Math.floor(plate / PLATES_A_SEGMENT), last - 1);
      const share = plate / PLATES_A_SEGMENT - index;
      const [from, to] = [body[index], body[index + 1]];
      const { position, velocity } = catmullRom(
        [body[index - 1] ?? from, from, to, body[index + 2] ?? to],
        share,
      );
      const { segments } = boss.kind;
      const behind = lerp(segments[index - 1]?.behind ?? 0, segments[index].behind, share);
      const sunk = alive ? 1 - presence : clamp(4 * (1 - presence) - 3 * (1 - (index + share) / last), 0, 1);
      return {
        ...position,
        behind,
        angle: angleOf(velocity) + Math.PI,
        width: lerp(index === 0 ? 1.1 : from.radius, to.weak ? 0.7 : to.radius, share) * bulk,
        depth: Math.max(lerp(from.depth, to.depth, share), sunk),
        height: this.heightAt(behind),
      };
    });
  }

  private heightAt(behind: number): number {
    const arches = this.eruptions.map((start) => {
      const share = clamp((this.travelled - behind - start) / ARCH.length, 0, 1);
      return ARCH.height * Math.sin(Math.PI * share ** 0.75) ** 2;
    });
    return Math.max(this.rise.value * smoothstep(1 - behind / NECK), ...arches);
  }

  private drawGround({ field, floor }: Frame, links: readonly Link[], fire: number): void {
    links.forEach((link, index) => {
      const { x, y, width, depth, height } = link;
      const ahead = links[index - 1] ?? link;
      if (isBuried(link) !== isBuried(ahead)) {
        // The place between the two at which it is half under, which stays still as the body slides through.
        const share = clamp((0.6 - ahead.depth) / (depth - ahead.depth), 0, 1);
        floor.put(HOLE, lerp(ahead.x, x, share), lerp(ahead.y, y, share), 1.9);
      }
      if (index % PLATES_A_SEGMENT !== 0) return;
      const shadow = paint(COLOUR.ink, (0.42 - 0.05 * height) * (1 - depth));
      field.put(PUFF, x + 0.2 + 0.25 * height, y + 0.45, width * 1.75, shadow);
      field.put(GLOW, x, y, width * 3, light(fire, 0.13 * (1 - depth)));
    });
    const [head] = links;
    field.put(GLOW, head.x, head.y, 3.4, light(fire, 0.75 * head.depth));
    for (let index = 8; index >= 0; index -= 2) {
      const { x, y, depth, behind } = links[index];
      const heave = 1 + 0.1 * Math.sin((this.travelled - behind) * 3);
      field.put(MOUND, x, y, (1.7 - index * 0.13) * heave * smoothstep(2 * depth - 1));
    }
  }

  private drawPlate(frame: Frame, link: Link, index: number, { boss, fire, flash }: BossPose): void {
    const { air } = frame;
    const { x, y, size, tint } = placed(link);
    const { angle, behind, width, depth } = link;
    if (index % PLATES_A_SEGMENT === 1) {
      // Each quill is planted and pulled back as the body passes one place on the ground.
      const row = 0.3 * Math.sin((this.travelled + behind * 0.6) * 1.1);
      const shiver = boss.phase === "bristle" ? 0.09 * pulse(frame, 11, index) : 0;
      const raised = this.quills.value;
      const reach = size * width * (0.75 + 0.4 * raised + 0.12 * boss.stage);
      for (const side of [-1, 1]) {
        const root = add({ x, y }, rotate({ x: 0, y: side * size * width * 0.8 }, angle));
        const out = angle + side * (2.25 - 0.85 * raised + row * (1 - Math.abs(raised)) + shiver);
        air.stretch(QUILL, root.x, root.y, reach, side * size * width, tint, out);
        if (boss.phase !== "bristle") continue;
        const tip = add(root, fromAngle(out + side * 0.2, reach * 1.25));
        air.put(GLOW, tip.x, tip.y, 0.8, light(COLOUR.danger, raised * (1 - depth)));
      }
    }
    const throb = 0.72 + 0.28 * pulse(frame, 0.9 + 0.35 * boss.stage, -behind * 0.45);
    const seam = paint(mix(COLOUR.ink, fire, throb), opacityOf(link));
    air.stretch(SEAM_GLOW, x, y, size * 1.1, size * width * 0.92, seam, angle);
    air.stretch(PLATE, x, y, size * 1.1, size * width, tint, angle, 0.05 * flash);
  }

  private drawHead({ air }: Frame, link: Link, { fire, flash }: BossPose): void {
    const { x, y, size: near, tint } = placed(link);
    const size = near * link.width;
    const angle = link.angle + this.gaze.value;
    const onSkull = (forward: number, right: number): Vec =>
      add({ x, y }, rotate({ x: forward * size, y: right * size }, angle));
    const throat = onSkull(1.7, 0);
    air.put(GLOW, throat.x, throat.y, size * (1 + this.jaws.value), light(fire, opacityOf(link)));
    for (const side of [-1, 1]) {
      const hinge = onSkull(0.55, side * 0.85);
      air.stretch(MANDIBLE, hinge.x, hinge.y, size, side * size, tint, angle + side * this.jaws.value * 0.8);
    }
    air.stretch(SKULL, x, y, size, size, tint, angle, 0.15 * flash);
    air.put(EYE_GLOW, x, y, size, paint(mix(fire, COLOUR.white, 0.15), opacityOf(link)), angle);
  }

  private drawSting(frame: Frame, link: Link): void {
    const { x, y, size, tint } = placed(link);
    const shine = light(OPEN_GOLD, (0.5 + 0.12 * pulse(frame, 1.5)) * opacityOf(link));
    frame.air.put(GLOW, x, y, 3.2 * size, shine);
    frame.air.put(STING, x, y, size * link.width * 1.45, tint, link.angle + 0.2 * pulse(frame, 1.1));
  }

  private kickUpEarth(frame: Frame, boss: BossView, links: readonly Link[]): void {
    const { effects } = this;
    const speed = length(boss.velocity);
    for (const { x, y, depth } of links) {
      const isAtHole = depth > 0.2 && depth < 0.9;
      if (!sometimes(frame, speed * (isAtHole ? 1.2 : depth === 0 ? 0.04 : 0))) continue;
      effects.sparks.burst(LOOKS.smoke, 1, x, y + 0.6, COLOUR.dust, 2.4);
      if (isAtHole) effects.flares.burst(LOOKS.debris, 1, x, y, COLOUR.dust, 2.4);
    }
    if (!isBuried(boss) || (this.lastFurrow && distance(boss, this.lastFurrow) < FURROW_SPACING)) return;
    this.lastFurrow = { x: boss.x, y: boss.y };
    effects.scars.add(FURROW, boss.x, boss.y, COLOUR.ink, Math.random() * 6, 1.7);
    effects.sparks.burst(LOOKS.debris, 3, boss.x, boss.y, COLOUR.dust, 1.8);
    effects.jolt(frame, boss, 0.025);
  }
}

function opacityOf({ depth }: Link): number {
  return smoothstep((0.8 - depth) / 0.25);
}

/** It looks larger and further up the screen as it rises, and smaller and darker as it goes under. */
function placed(link: Link): Vec & { size: number; tint: Tint } {
  const { x, y, depth } = link;
  const height = link.height * (1 - depth);
  return {
    x,
    y: y - 0.6 * height,
    size: 1 + 0.09 * height - 0.3 * depth,
    tint: paint(mix(COLOUR.white, COLOUR.ink, Math.min(depth * 1.2, 1)), opacityOf(link)),
  };
}
