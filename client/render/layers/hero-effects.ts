import { REVIVE } from "@nexusfall/shared/content/hero";
import { abilityOf } from "@nexusfall/shared/content/heroes/abilities";
import { PERK_BLASTS } from "@nexusfall/shared/content/heroes/perks";
import { TAU } from "@nexusfall/shared/math/angle";
import { add, angleOf, distance, fromAngle, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { HeroView, ShotView, UnitsView } from "../../net/scene.ts";
import type { Cue } from "../cues.ts";
import { COLOUR, mix, TEAM_GLOW } from "../palette.ts";
import { colourOf } from "./allegiance.ts";
import { type Effects, LOOKS } from "./effects.ts";
import { HEALING } from "./fallen.ts";
import { type Frame, isInView } from "./frame.ts";
import { crumble, fireball, quake, RUBBLE, SPELLS, shock } from "./spells.ts";
import { deployed } from "./zones.ts";

const LIGHTNING = { colour: 0xc0ecff, piece: 2 };
/** Arrows come from the allied units this near a marshal or its line: one for every two, up to a limit. */
const VOLLEY = { within: 9, max: 20, rest: 0.2 };
const VIEW_MARGIN = 14;

/** What is seen of the moments in heroes' fighting. None of it is danger: whatever it shows has already happened. */
export class HeroEffects {
  /** By hero: the frame's clock at its last volley. */
  private readonly volleyAt: number[] = [];

  constructor(private readonly effects: Effects) {}

  react(frame: Frame, cue: Cue): void {
    const { scene, view } = frame;
    const hero = scene.heroes[cue.hero];
    if (!hero || !isInView(view, cue.x, cue.y, VIEW_MARGIN)) return;
    const colour = colourOf(scene, hero.id);
    if (!cue.shot) this.mark(frame, cue, hero, colour);
    else if (cue.kind === "shot") this.fire(frame, cue.shot, colour);
    else this.burst(frame, cue.shot, hero, colour);
  }

  private fire({ scene }: Frame, shot: ShotView, colour: number): void {
    const { x, y, angle, missile, reach } = shot;
    const { spells } = this.effects;
    if (missile.look === "arc") this.lightning(shot, angle, reach);
    if (missile.look === "rider") spells.add(SPELLS.beam, x, y, colour, 0, 0.8);
    // One flourish serves all the shots of a firing.
    if (shot !== scene.fired.find((other) => other.hero === shot.hero && other.missile === missile)) return;
    if (missile.look === "sweep")
      spells.add(SPELLS.smear, x, y, colour, angle, missile.range + missile.radius * 0.6);
    if (missile.look !== "bolt") return;
    const tip = add(shot, fromAngle(angle, 1.8));
    spells.add(SPELLS.sigil, tip.x, tip.y, colour, angle, missile.radius * 2);
  }

  private burst(frame: Frame, shot: ShotView, hero: HeroView, colour: number): void {
    const { x, y, angle } = shot;
    const { look, radius, splash } = shot.missile;
    const { flares, spells } = this.effects;
    if (look === "arc") return;
    if (splash > 0) {
      spells.add(SPELLS.splash, x, y, colour, 0, splash);
      spells.add(LOOKS.blast, x, y, colour, Math.random() * TAU, splash);
    }
    const size = Math.min(0.4 + radius, 1.3);
    flares.add(LOOKS.blast, x, y, COLOUR.core, Math.random() * TAU, size);
    for (let spark = 0; spark < 4; spark++)
      flares.add(LOOKS.spark, x, y, colour, angle + Math.PI + (Math.random() - 0.5) * 3, 0.6 + size);
    if (look === "bolt") flares.add(SPELLS.sigil, x, y, colour, angle, radius * 2.6);
    if (look === "rider") spells.burst(LOOKS.ember, 8, x, y, colour, 2);
    if (look === hero.abilities.weapon.look) this.volley(frame, shot, hero);
  }

  private mark(frame: Frame, cue: Cue, hero: HeroView, colour: number): void {
    const { effects } = this;
    const { spells, flares } = effects;
    const { x, y } = cue;
    const jolt = (strength: number): void =>
      effects.jolt(frame, cue, hero === frame.scene.self ? strength : strength / 3);
    switch (cue.kind) {
      case "dash":
      case "leapt":
        spells.burst(LOOKS.smoke, 6, x, y + 0.3, COLOUR.dust, cue.kind === "dash" ? 1.3 : 2.6);
        break;
      case "heroFell":
        effects.explode(cue, colour, 2.6);
        break;
      case "heroReturned":
        spells.add(SPELLS.beam, x, y, colour, 0, 1.6);
        spells.burst(LOOKS.ember, 14, x, y, colour, 2);
        break;
      case "heroRevived":
        spells.add(SPELLS.front, x, y, COLOUR.health, 0, REVIVE.radius * 1.5);
        for (const place of ringOf(cue, 10, REVIVE.radius * 0.7))
          spells.add(HEALING, place.x, place.y, COLOUR.health, 0, 1.4);
        break;
      case "levelGained":
      case "unitsJoined":
      case "lineLeft":
      case "lineFormed":
        spells.add(SPELLS.front, x, y, colour, 0, 3);
        spells.burst(LOOKS.ember, 10, x, y, colour, 2.5);
        break;
      case "bannerPlanted":
        spells.add(SPELLS.front, x, y, colour, 0, abilityOf(hero, "banner")?.zone, 0.15);
        spells.burst(LOOKS.ember, 14, x, y, colour, 2.5);
        break;
      case "squadSummoned":
        spells.add(SPELLS.front, x, y, colour, 0, 5);
        ringOf(cue, 9, 3).forEach((place, index) => {
          spells.add(SPELLS.beam, place.x, place.y, colour, 0, 0.8, index * 0.02);
        });
        break;
      case "shieldRaised":
        spells.add(SPELLS.front, x, y, colour, 0, abilityOf(hero, "shield")?.zone);
        break;
      case "blocked": {
        const face = add(hero, fromAngle(hero.aim, 1.6));
        flares.add(SPELLS.twinkle, face.x, face.y, COLOUR.core, 0, 1.3);
        flares.burst(LOOKS.spark, 5, face.x, face.y, colour, 1.4);
        break;
      }
      case "wallRaised":
        for (const pillar of frame.scene.deployables) {
          if (pillar.kind === "pillar" && pillar.hero === hero.id) crumble(effects, pillar, RUBBLE);
        }
        jolt(0.2);
        break;
      case "crumbled":
        crumble(effects, cue, mix(TEAM_GLOW[hero.team], RUBBLE, 0.4));
        break;
      case "leapLanded":
        quake(effects, cue, colour, abilityOf(hero, "leap")?.radius ?? 1);
        jolt(0.5);
        break;
      case "meteorLanded":
        fireball(effects, cue, abilityOf(hero, "meteor")?.radius ?? 1);
        jolt(0.6);
        break;
      case "cavalryCharged":
        jolt(0.25);
        break;
      case "thunderDash": {
        const { radius } = PERK_BLASTS.thunderDash;
        spells.add(SPELLS.front, x, y, LIGHTNING.colour, 0, radius);
        for (let fork = 0; fork < 6; fork++) this.lightning(cue, fork + Math.random(), radius);
        break;
      }
      case "retaliation":
        shock(effects, cue, colour, PERK_BLASTS.retaliation.radius);
        break;
      case "grazed":
      case "closeCall":
        flares.add(SPELLS.twinkle, x, y, colour, 0, cue.kind === "grazed" ? 1.6 : 2.8);
        spells.burst(LOOKS.ember, cue.kind === "grazed" ? 6 : 16, x, y, colour, 2.5);
        break;
    }
  }

  private lightning(from: Vec, angle: number, length: number): void {
    const pieces = Math.ceil(length / LIGHTNING.piece);
    const end = add(from, fromAngle(angle, length));
    let start = from;
    for (let piece = 1; piece <= pieces; piece++) {
      const next =
        piece === pieces
          ? end
          : add(from, fromAngle(angle + (Math.random() - 0.5) * 0.5, (length * piece) / pieces));
      this.effects.spells.add(
        SPELLS.lightning,
        start.x,
        start.y,
        LIGHTNING.colour,
        angleOf(subtract(next, start)),
        distance(start, next),
      );
      start = next;
    }
    this.effects.spells.add(SPELLS.twinkle, end.x, end.y, LIGHTNING.colour, angle, 0.6);
  }

  /** The retinue shoots where the hero's shot ended. The shots of one firing bring one volley. */
  private volley({ scene, clock }: Frame, target: Vec, hero: HeroView): void {
    const { volley } = hero.abilities.weapon;
    if (!volley || hero.retinue === 0 || clock - (this.volleyAt[hero.id] ?? -Infinity) < VOLLEY.rest) return;
    this.volleyAt[hero.id] = clock;
    const { spells, scars } = this.effects;
    const colour = mix(colourOf(scene, hero.id), COLOUR.core, 0.4);
    const near = unitsNear(scene.units, hero.team, deployed(scene, hero, "line") ?? hero);
    const arrows = Math.min(Math.ceil(hero.retinue / 2), VOLLEY.max, near.length);
    for (let arrow = 0; arrow < arrows; arrow++) {
      const id = near[Math.floor(((arrow + Math.random()) * near.length) / arrows)];
      const from = { x: scene.units.x[id], y: scene.units.y[id] - 0.3 };
      const to = add(target, fromAngle(Math.random() * TAU, Math.sqrt(Math.random()) * volley.radius));
      const angle = angleOf(subtract(to, from));
      const delay = Math.random() * 0.1;
      const { travel, seconds } = SPELLS.volley;
      spells.add(SPELLS.volley, from.x, from.y, colour, angle, distance(from, to) / travel, delay);
      spells.add(LOOKS.glint, to.x, to.y, colour, angle, 1.3, delay + seconds);
      if (arrow % 2)
        scars.add(SPELLS.spent, to.x, to.y, colour, TAU / 4 - Math.cos(angle) * 0.6, 1, delay + seconds);
    }
    spells.add(SPELLS.front, target.x, target.y, colour, 0, volley.radius, SPELLS.volley.seconds);
  }
}

function ringOf(centre: Vec, count: number, radius: number): Vec[] {
  const places = Math.round(count);
  return Array.from({ length: places }, (_, place) => add(centre, fromAngle((place * TAU) / places, radius)));
}

function unitsNear(units: UnitsView, team: number, { x, y }: Vec): number[] {
  const near: number[] = [];
  for (let id = 0; id < units.slots; id++) {
    if (!units.alive[id] || units.team[id] !== team) continue;
    if ((units.x[id] - x) ** 2 + (units.y[id] - y) ** 2 < VOLLEY.within ** 2) near.push(id);
  }
  return near;
}
