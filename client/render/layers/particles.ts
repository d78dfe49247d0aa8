import { lerp } from "@nexusfall/shared/math/scalar";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { AtlasSprite } from "../gpu/atlas.ts";
import type { SpriteBatch } from "../gpu/sprite-batch.ts";
import { paint, type Tint } from "../gpu/tint.ts";
import { type Frame, isInView } from "./frame.ts";

/** How one kind of particle looks and moves over its life. */
export interface Look {
  sprite: AtlasSprite;
  seconds: number;
  /** At birth and at death. */
  size: readonly [number, number];
  opacity?: number;
  /** How it mixes with what is beneath. By default it covers it. */
  blend?: (colour: number, strength: number) => Tint;
  /** A flash of light. A large one is left out for a player who has turned flashes off. */
  glares?: boolean;
  /** How far it travels, slowing as it goes. A greater scale throws it further, more than it swells it. */
  travel?: number;
  /** Keeps its speed, and its strength, to the end. */
  steady?: boolean;
  /** The share of its life in which it falls from upright onto its side. It then lies there. */
  topples?: number;
  /** The height of the arc that it flies in. */
  hop?: number;
  /** How far it has floated up by the end. */
  rise?: number;
  /** Radians that it has turned by the end. */
  spin?: number;
}

interface Particle extends Vec {
  look: Look;
  colour: number;
  angle: number;
  scale: number;
  /** From 0 to 1. Below 0 it has yet to appear. */
  age: number;
}

/** The largest radius of a flash that is shown with flashes off. */
const SMALL_FLASH = 1.5;

/** A fixed number of short-lived marks. When it is full the oldest gives way, so its cost has a ceiling. */
export class Particles {
  private readonly slots: Particle[] = [];
  private next = 0;

  constructor(private readonly capacity: number) {}

  add(look: Look, x: number, y: number, colour: number, angle = 0, scale = 1, delay = 0): void {
    this.slots[this.next] = { look, x, y, colour, angle, scale, age: -delay / look.seconds };
    this.next = (this.next + 1) % this.capacity;
  }

  /** Throws `count` of them in all directions. */
  burst(look: Look, count: number, x: number, y: number, colour: number, scale = 1): void {
    for (let index = 0; index < count; index++) {
      this.add(look, x, y, colour, Math.random() * 2 * Math.PI, scale * (0.5 + Math.random() * 0.7));
    }
  }

  clear(): void {
    this.slots.length = 0;
    this.next = 0;
  }

  draw(batch: SpriteBatch, { seconds, view, calm, flashes }: Frame): void {
    for (const particle of this.slots) {
      if (particle.age >= 1) continue;
      const { look, age, angle, scale } = particle;
      particle.age += seconds / look.seconds;
      if (age < 0 || (!flashes && look.glares && look.size[1] * scale > SMALL_FLASH)) continue;
      // Reduced motion drops flying debris, but not arrows, which tell who is shooting whom.
      if (calm && look.travel && !look.steady) continue;

      const left = 1 - Math.min(age / (look.topples ?? 1), 1);
      const progress = look.steady ? age : 1 - left * left * left;
      const size = lerp(look.size[0], look.size[1], progress) * (look.travel ? Math.sqrt(scale) : scale);
      const out = (look.travel ?? 0) * progress * scale;
      const x = particle.x + Math.cos(angle) * out;
      const y =
        particle.y +
        Math.sin(angle) * out -
        (4 * (look.hop ?? 0) * (1 - age) + (look.rise ?? 0)) * age * scale;
      if (!isInView(view, x, y, size)) continue;

      const strength = (look.opacity ?? 1) * (look.steady ? 1 : 1 - age * age);
      const tint = (look.blend ?? paint)(particle.colour, strength);
      batch.put(look.sprite, x, y, size, tint, heading(particle, progress));
    }
  }
}

function heading({ look, angle, age }: Particle, progress: number): number {
  if (look.topples) return Math.sign(Math.cos(angle)) * progress * (1.3 + Math.abs(Math.sin(angle)));
  if (!look.steady) return angle + (look.spin ?? 0) * age;
  const climb = (4 * (look.hop ?? 0) * (1 - 2 * age)) / (look.travel ?? 1);
  return Math.atan2(Math.sin(angle) - climb, Math.cos(angle));
}
