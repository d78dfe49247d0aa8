import { NOBODY } from "@nexusfall/shared/content/events";
import { CRUSH, FUSE, KEG_BLAST } from "@nexusfall/shared/content/props";
import { GOLDEN_ANGLE, TAU } from "@nexusfall/shared/math/angle";
import { approachShare, clamp, smoothstep } from "@nexusfall/shared/math/scalar";
import { distance, dot, length, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { PropView } from "../../net/scene.ts";
import { DISC, GLOW, PUFF, STAR } from "../art/marks.ts";
import { FLAME } from "../art/missiles.ts";
import { BALL_SHADING, FACET, KEG, KEG_LID, LUMP } from "../art/props.ts";
import type { Cue } from "../cues.ts";
import { light, paint, UNTINTED } from "../gpu/tint.ts";
import { COLOUR, mix } from "../palette.ts";
import { type Effects, LOOKS } from "./effects.ts";
import { drift, type Frame, isInView, markSize, pulse, sometimes } from "./frame.ts";
import { crumble, fireball, RUBBLE, SPELLS } from "./spells.ts";
import { line, ring } from "./strokes.ts";

/** A place on a ball of radius 1. `z` is towards the viewer. */
interface Facet extends Vec {
  z: number;
}

/** What is remembered of a prop from frame to frame. */
interface Track extends Vec {
  facets: Facet[];
  /** Radians that its outline has turned, and by which a keg leans into its slide. */
  turned: number;
  lean: number;
  /** In the frame's clock. */
  appearedAt: number;
  isMeteor: boolean;
}

const FACETS = 18;
const APPEAR_SECONDS = 0.2;
const CRUMBLE_SECONDS = 0.6;
const COOLING_SECONDS = 8;
const MIN_PIXELS = 3;

/** Boulders that roll and kegs that slide. */
export class Props {
  private tracks = new Map<string, Track>();
  /** Where meteors were falling in the last frame. */
  private meteors: Vec[] = [];

  constructor(private readonly effects: Effects) {}

  draw(frame: Frame, cues: readonly Cue[], cut: boolean): void {
    const { scene, view } = frame;
    const known = cut ? null : this.tracks;
    this.tracks = new Map();
    for (const prop of scene.props.toSorted((a, b) => a.y - b.y)) {
      const track = known?.get(prop.key) ?? this.startTrack(frame, prop, cut);
      this.tracks.set(prop.key, track);
      const step = subtract(prop, track);
      Object.assign(track, { x: prop.x, y: prop.y });
      if (!isInView(view, prop.x, prop.y, KEG_BLAST.radius)) continue;
      const size =
        markSize(frame, prop.radius, MIN_PIXELS) *
        smoothstep((frame.clock - track.appearedAt) / APPEAR_SECONDS);
      frame.floor.put(PUFF, prop.x + 0.25 * size, prop.y + 0.45 * size, 1.45 * size, paint(COLOUR.ink, 0.6));
      if (length(step) > CRUSH.speed * frame.seconds && sometimes(frame, 25))
        this.effects.sparks.burst(
          LOOKS.smoke,
          1,
          prop.x - step.x,
          prop.y + size / 2,
          COLOUR.dust,
          1.8 * size,
        );
      if (prop.kind === "boulder") this.drawBoulder(frame, prop, track, step, size);
      else this.drawKeg(frame, prop, track, step, size);
    }
    this.meteors = scene.deployables.filter(({ kind }) => kind === "meteor");
    for (const cue of cues) if (isInView(view, cue.x, cue.y, 8)) this.react(frame, cue);
  }

  private startTrack({ clock }: Frame, prop: PropView, cut: boolean): Track {
    const facets = Array.from({ length: prop.kind === "boulder" ? FACETS : 0 }, (_, facet) => {
      const z = 1 - (2 * facet + 1) / FACETS;
      const [out, angle] = [Math.sqrt(1 - z * z), facet * GOLDEN_ANGLE + prop.x];
      return { x: Math.cos(angle) * out, y: z, z: Math.sin(angle) * out };
    });
    const isMeteor = !cut && this.meteors.some((mark) => distance(mark, prop) < 2 * prop.radius);
    return {
      x: prop.x,
      y: prop.y,
      facets,
      turned: prop.y,
      lean: 0,
      appearedAt: cut ? -Infinity : clock,
      isMeteor,
    };
  }

  private react(frame: Frame, cue: Cue): void {
    const { effects } = this;
    if (cue.kind === "crumbled" && cue.hero === NOBODY) crumble(effects, cue, COLOUR.dust);
    if (cue.kind === "propStruck") effects.spells.burst(SPELLS.rubble, 3, cue.x, cue.y, RUBBLE, 1.4);
    if (cue.kind !== "kegExploded") return;
    fireball(effects, cue, KEG_BLAST.radius);
    effects.jolt(frame, cue, 0.25);
  }

  private drawBoulder(frame: Frame, prop: PropView, track: Track, step: Vec, radius: number): void {
    const { field, floor, scene, clock } = frame;
    roll(track.facets, scale(step, 1 / prop.radius));
    track.turned += (step.x + step.y) / prop.radius / 2;
    const crumbling = 1 - clamp((prop.until - scene.time) / CRUMBLE_SECONDS, 0, 1);
    const size = radius * (1 - 0.25 * crumbling);
    const [x, y] = [prop.x + 0.07 * crumbling * pulse(frame, 14), prop.y - 0.15 * size];
    const heat = track.isMeteor ? Math.max(1 - (clock - track.appearedAt) / COOLING_SECONDS, 0) : 0;
    if (heat > 0) floor.put(GLOW, x, y, size * 3.5, light(COLOUR.fire, 0.5 * heat));
    if (sometimes(frame, 8 * heat)) this.effects.sparks.burst(LOOKS.ember, 1, x, y - 0.5, COLOUR.fire, 1.5);

    field.put(LUMP, x, y, size, track.isMeteor ? paint(0x908498) : UNTINTED, track.turned + prop.angle);
    const shades = [
      paint(mix(0x302838, 0xff8020, heat), 0.55 + 0.4 * heat),
      paint(0xd8ccc0, 0.4),
      paint(0x403848, 0.35),
    ];
    track.facets.forEach((facet, index) => {
      if (facet.z < 0.1) return;
      const across = size * (0.28 + 0.05 * (index % 4));
      // A facet is seen ever more edge on as it nears the rim.
      field.stretch(
        FACET,
        x + facet.x * size * 0.88,
        y + facet.y * size * 0.88,
        across * facet.z,
        across,
        shades[index % 3],
        Math.atan2(facet.y, facet.x),
      );
    });
    field.put(BALL_SHADING, x, y, size);
  }

  private drawKeg(frame: Frame, prop: PropView, track: Track, step: Vec, radius: number): void {
    const { field, scene, seconds } = frame;
    const { x, y, angle } = prop;
    const speed = seconds > 0 ? step.x / seconds : 0;
    track.lean += (clamp(speed * 0.04, -0.45, 0.45) - track.lean) * approachShare(seconds, 0.05);
    const isLit = prop.until < Infinity;
    const burnt = 1 - clamp((prop.until - scene.time) / FUSE.struck, 0, 1);
    const size = radius * (1.1 + 0.3 * burnt * burnt);
    if (isLit) {
      // Whether it will hurt the player depends on who lit it, so it is marked as fire and not as danger.
      field.put(DISC, x, y, KEG_BLAST.radius * burnt, paint(COLOUR.fire, 0.18));
      ring(field, prop, KEG_BLAST.radius, 0.24, paint(COLOUR.ink, 0.7));
      ring(field, prop, KEG_BLAST.radius, 0.12, paint(COLOUR.fire));
    }
    field.stretch(KEG, x, y, size, size, UNTINTED, track.lean, isLit ? 0.3 + 0.25 * pulse(frame, 2.5) : 0);
    // A flame is painted on each side, and goes round as it spins.
    const turn = Math.atan(Math.tan(angle));
    const facing = Math.cos(turn);
    field.stretch(
      FLAME,
      x + Math.sin(turn) * size * 0.95,
      y + (0.1 + 0.3 * facing) * size,
      size * facing * 1.2,
      size,
      paint(0xc03020),
      track.lean,
    );
    const lid = {
      x: x + Math.sin(track.lean) * KEG_LID * size,
      y: y - Math.cos(track.lean) * KEG_LID * size,
    };
    const fuse = size * (1 - 0.8 * burnt);
    const tip = { x: lid.x + Math.cos(angle) * fuse * 0.55, y: lid.y - fuse * 0.75 };
    line(field, lid, tip, size * 0.18, paint(0xd8c8a0));
    if (!isLit) return;
    field.put(STAR, tip.x, tip.y, 0.5, paint(0xffe080), drift(frame, 2 * TAU));
    if (sometimes(frame, 30)) this.effects.spells.burst(LOOKS.spark, 1, tip.x, tip.y, COLOUR.fire, 0.8);
  }
}

/** Turns a ball as it would turn in rolling this many of its radii. */
function roll(facets: Facet[], travel: Vec): void {
  const angle = length(travel);
  if (angle === 0) return;
  const way = scale(travel, 1 / angle);
  for (const facet of facets) {
    const ahead = dot(facet, way);
    const gain = ahead * Math.cos(angle) + facet.z * Math.sin(angle) - ahead;
    facet.z = facet.z * Math.cos(angle) - ahead * Math.sin(angle);
    facet.x += way.x * gain;
    facet.y += way.y * gain;
  }
}
