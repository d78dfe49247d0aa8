import { abilityOf } from "@nexusfall/shared/content/heroes/abilities";
import { WEDGE, wheel, widthOf } from "@nexusfall/shared/content/heroes/formations";
import { hasAura } from "@nexusfall/shared/content/heroes/perks";
import { TAU } from "@nexusfall/shared/math/angle";
import { add, fromAngle, rotate, type Vec } from "@nexusfall/shared/math/vec";
import type { DeployableView, HeroView, Scene } from "../../net/scene.ts";
import { CROSS, KITE, SKULL, SWORD } from "../art/emblems.ts";
import { CHEVRON, WAVE } from "../art/marks.ts";
import type { AtlasSprite } from "../gpu/atlas.ts";
import { glow, paint } from "../gpu/tint.ts";
import { colourOf, strengthOf } from "./allegiance.ts";
import type { Effects } from "./effects.ts";
import { drift, type Frame, sometimes } from "./frame.ts";
import type { Look } from "./particles.ts";
import { dashedRing, line, ring } from "./strokes.ts";

const AURA_SIGNS = [
  ["might", SWORD],
  ["armour", KITE],
  ["mending", CROSS],
  ["dread", SKULL],
] as const;
const SIGNS_ROUND_AN_AURA = 8;
const CALLING_ARROWS = 14;

const rising = (sprite: AtlasSprite): Look => ({ sprite, seconds: 0.9, size: [0.22, 0.34], rise: 1.4 });
const RISING = { might: rising(SWORD), armour: rising(KITE) };

/** A hero's banner or line, if it has one out. */
export function deployed(
  { deployables }: Scene,
  hero: HeroView,
  kind: "banner" | "line",
): DeployableView | undefined {
  return deployables.find((thing) => thing.kind === kind && thing.hero === hero.id);
}

/** The ground on which heroes strengthen or lead their armies. Other heroes' is fainter than the player's. */
export class Zones {
  /** By hero: the way that its wedge faces. The server does not send it, so it is wheeled here by the same rule. */
  private readonly facings: number[] = [];

  constructor(private readonly effects: Effects) {}

  draw(frame: Frame): void {
    const { scene } = frame;
    for (const hero of scene.heroes) {
      const colour = colourOf(scene, hero.id);
      const strength = strengthOf(scene, hero.id);
      const [banner, planted] = [deployed(scene, hero, "banner"), abilityOf(hero, "banner")];
      if (banner && planted) {
        this.drawBoost(frame, banner, planted.zone, RISING.might, colour, strength);
        if (hero === scene.self) drawCall(frame, banner, colour);
      }
      if (hero.health <= 0) continue;
      const shield = abilityOf(hero, "shield");
      if (shield && hero.shieldLeft > 0)
        this.drawBoost(frame, hero, shield.zone, RISING.armour, colour, strength);
      if (hasAura(hero.perks)) drawAura(frame, hero, colour, strength);
      this.drawWedge(frame, hero, colour, strength);
    }
  }

  /** Signs of what it gives rise from it. */
  private drawBoost(
    frame: Frame,
    centre: Vec,
    radius: number,
    sign: Look,
    colour: number,
    strength: number,
  ): void {
    frame.floor.put(WAVE, centre.x, centre.y, radius * 1.04, glow(colour, 0.3 * strength));
    dashedRing(frame.field, centre, radius, 0.12, paint(colour, 0.85 * strength), drift(frame, 0.15));
    if (frame.calm || !sometimes(frame, 12 * strength)) return;
    const { x, y } = add(centre, fromAngle(Math.random() * TAU, Math.sqrt(Math.random()) * radius));
    this.effects.spells.add(sign, x, y, colour);
  }

  private drawWedge(frame: Frame, hero: HeroView, colour: number, strength: number): void {
    const held = deployed(frame.scene, hero, "line");
    if (held || hero.retinue === 0) {
      this.facings[hero.id] = held?.angle ?? hero.aim;
      return;
    }
    const facing = wheel(this.facings[hero.id] ?? hero.aim, hero.aim, frame.seconds);
    this.facings[hero.id] = facing;
    const edge = (aside: number): Vec =>
      add(hero, rotate({ x: WEDGE.ahead + 1 - WEDGE.sweep * Math.abs(aside), y: aside }, facing));
    const tip = edge(0);
    for (const side of [-1, 1]) {
      const wing = edge(side * (widthOf(WEDGE, hero.retinue) / 2 + 0.5));
      line(frame.floor, tip, wing, 0.7, paint(colour, 0.14 * strength));
      line(frame.floor, tip, wing, 0.1, paint(colour, 0.7 * strength));
    }
    frame.floor.put(CHEVRON, tip.x, tip.y, 0.5, paint(colour, 0.9 * strength), facing);
  }
}

/** Arrows run in from as far as the banner is heard. */
function drawCall(frame: Frame, banner: DeployableView, colour: number): void {
  const run = drift(frame, 0.9) % 1;
  dashedRing(frame.floor, banner, banner.radius, 0.08, paint(colour, 0.4));
  for (let arrow = 0; arrow < CALLING_ARROWS; arrow++) {
    const angle = (arrow * TAU) / CALLING_ARROWS;
    const { x, y } = add(banner, fromAngle(angle, banner.radius - 0.6 - run * 2.5));
    frame.floor.put(CHEVRON, x, y, 0.4, paint(colour, 0.75 * (1 - run * run)), angle + Math.PI);
  }
}

/** A thread at its edge. The player's own is strung with the sign of each thing that it does. */
function drawAura(frame: Frame, hero: HeroView, colour: number, strength: number): void {
  const { perks } = hero;
  const signs = AURA_SIGNS.filter(([perk]) => perks[perk] > 0);
  ring(frame.floor, hero, perks.auraRadius, 0.07, paint(colour, 0.35 * strength));
  if (hero !== frame.scene.self) return;
  for (let place = 0; place < SIGNS_ROUND_AN_AURA; place++) {
    const { x, y } = add(
      hero,
      fromAngle(drift(frame, 0.12) + (place * TAU) / SIGNS_ROUND_AN_AURA, perks.auraRadius),
    );
    frame.floor.put(signs[place % signs.length][1], x, y, 0.4, paint(colour, 0.75));
  }
}
