import { approachShare } from "@nexusfall/shared/math/scalar";
import { distance, type Vec } from "@nexusfall/shared/math/vec";
import { BLAST, CRATER, GLOW, PUFF, SHARD, SLASH, SPARK, STAIN, STAR, WAVE } from "../art/marks.ts";
import { ARROW } from "../art/missiles.ts";
import type { Cue } from "../cues.ts";
import { light } from "../gpu/tint.ts";
import { BOSS_FIRE, COLOUR, TEAM_GLOW } from "../palette.ts";
import { type Frame, LOW_HEALTH } from "./frame.ts";
import { type Look, Particles } from "./particles.ts";

// biome-ignore format: a table
export const LOOKS = {
  spark:  { sprite: SPARK,  seconds: 0.35, size: [0.3, 0.12],  travel: 1.4 },
  debris: { sprite: SHARD,  seconds: 0.6,  size: [0.13, 0.09], travel: 1.2, hop: 0.6, spin: 9 },
  smoke:  { sprite: PUFF,   seconds: 0.7,  size: [0.3, 0.8],   opacity: 0.3, travel: 0.9, rise: 0.4 },
  ember:  { sprite: STAR,   seconds: 1.2,  size: [0.2, 0.07],  travel: 0.7, rise: 1.8, spin: 2 },
  flash:  { sprite: GLOW,   seconds: 0.22, size: [0.7, 1.2],   blend: light, glares: true, opacity: 0.6 },
  glint:  { sprite: STAR,   seconds: 0.14, size: [0.4, 0.2] },
  blast:  { sprite: BLAST,  seconds: 0.16, size: [0.5, 1],     glares: true },
  wave:   { sprite: WAVE,   seconds: 0.45, size: [0.2, 1],     blend: light, glares: true },
  impact: { sprite: WAVE,   seconds: 0.3,  size: [1, 1.12],    glares: true },
  slash:  { sprite: SLASH,  seconds: 0.18, size: [0.4, 0.62],  opacity: 0.8, spin: 0.6 },
  arrow:  { sprite: ARROW,  seconds: 0.45, size: [1, 1],       steady: true, travel: 4, hop: 0.6 },
  stain:  { sprite: STAIN,  seconds: 25,   size: [1.3, 1.4],   opacity: 0.4 },
  crater: { sprite: CRATER, seconds: 9,    size: [1, 1],       opacity: 0.75 },
} satisfies Record<string, Look>;

const MAX_SPARKS = 1400;
const MAX_SPELLS = 900;
const MAX_FLARES = 500;
const MAX_SCARS = 600;
const SHAKE = { halfLife: 0.11, max: 0.7, feltWithin: 26 };
const PAIN_HALF_LIFE = 0.18;

/** What follows from things happening: sparks, scars on the ground, a shaking screen. */
export class Effects {
  /** Among the armies. */
  readonly sparks = new Particles(MAX_SPARKS);
  /** What heroes set off. It is above the armies and beneath every warning. */
  readonly spells = new Particles(MAX_SPELLS);
  /** Above the boss, and apart from the armies' sparks, which in a war would crowd them out. */
  readonly flares = new Particles(MAX_FLARES);
  readonly scars = new Particles(MAX_SCARS);
  /** From 0 to 1: how lately, or how gravely, the player was hurt. */
  pain = 0;
  private tremor = 0;

  clear(): void {
    for (const particles of [this.sparks, this.spells, this.flares, this.scars]) particles.clear();
  }

  update(frame: Frame, cues: readonly Cue[]): void {
    this.tremor *= 1 - approachShare(frame.seconds, SHAKE.halfLife);
    this.pain *= 1 - approachShare(frame.seconds, PAIN_HALF_LIFE);
    const health = frame.scene.self?.health ?? 1;
    if (health > 0) this.pain = Math.max(this.pain, LOW_HEALTH - health);
    for (const cue of cues) this.react(frame, cue);
  }

  /** How far the picture is knocked aside, in world units. */
  shake({ clock, calm, shake }: Frame): Vec {
    const size = calm || !shake ? 0 : this.tremor;
    return { x: Math.sin(clock * 71) * size, y: Math.cos(clock * 59) * size * 0.8 };
  }

  private react(frame: Frame, cue: Cue): void {
    const { flares } = this;
    const { x, y } = cue;
    const { self, boss } = frame.scene;
    const glow = TEAM_GLOW[cue.team] ?? COLOUR.fire;
    const fire = BOSS_FIRE[boss?.stage ?? 0];
    switch (cue.kind) {
      case "heroHurt":
        flares.burst(LOOKS.spark, 5, x, y, COLOUR.fire);
        if (cue.hero !== self?.id) break;
        if (frame.flashes) this.pain = Math.min(this.pain + 0.6, 1);
        this.jolt(frame, cue, 0.12);
        break;
      case "volley":
        this.sparks.add(LOOKS.flash, x, y, COLOUR.danger, 0, 3.4);
        break;
      case "bossWoke":
      case "bossEnraged":
        for (const reach of [7, 12]) flares.add(LOOKS.wave, x, y, fire, 0, reach);
        flares.burst(LOOKS.ember, 40, x, y, fire, 7);
        this.jolt(frame, cue, 0.5);
        break;
      case "nexusWarded":
        flares.add(LOOKS.wave, x, y, glow, 0, 5);
        break;
      case "nexusMended":
        for (const reach of [5, 9]) flares.add(LOOKS.wave, x, y, glow, 0, reach);
        flares.burst(LOOKS.ember, 40, x, y, glow, 4);
        break;
      case "bossFell":
      case "nexusFell":
        for (const reach of [4, 7, 12]) this.explode(cue, cue.kind === "bossFell" ? fire : glow, reach);
        flares.burst(LOOKS.ember, 80, x, y, COLOUR.fire, 9);
        this.jolt(frame, cue, 1);
        break;
    }
  }

  explode({ x, y }: Vec, colour: number, radius: number): void {
    this.scars.add(LOOKS.crater, x, y, COLOUR.ink, Math.random() * 6, Math.min(radius, 6));
    this.sparks.burst(LOOKS.smoke, 14, x, y, COLOUR.dust, radius);
    this.flares.burst(LOOKS.debris, 14, x, y, COLOUR.dust, radius);
    this.flares.burst(LOOKS.spark, 22, x, y, colour, radius * 0.8);
    this.sparks.add(LOOKS.flash, x, y, colour, 0, radius * 1.5);
    this.sparks.add(LOOKS.blast, x, y, colour, Math.random() * 6, radius);
    this.flares.add(LOOKS.wave, x, y, colour, 0, radius * 1.05);
  }

  jolt({ view }: Frame, source: Vec, strength: number): void {
    const felt = Math.max(1 - distance(view, source) / SHAKE.feltWithin, 0);
    this.tremor = Math.min(this.tremor + strength * felt, SHAKE.max);
  }
}
