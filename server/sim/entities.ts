import type { DeployableKind } from "@nexusfall/shared/content/heroes/deployables";
import type { AbilitySlot, Loadout } from "@nexusfall/shared/content/heroes/hero-class";
import type { Team } from "@nexusfall/shared/content/teams";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { HeroInput, HeroMotion } from "@nexusfall/shared/motion/hero-step";
import type { ShotFlight } from "@nexusfall/shared/motion/shots";

/** Anything but a unit that can be attacked. It is alive while its health is above zero. */
export interface Combatant extends Circle {
  health: number;
  maxHealth: number;
  invulnerable: boolean;
  /** Nothing hurts it while this is set: a dash, spawn protection or a last stand. */
  shielded: boolean;
}

export interface Nexus extends Combatant {
  team: Team;
}

/** An input, and the world time that its player was looking at. */
export interface HeroCommand extends HeroInput {
  seenTime: number;
}

interface Banner extends Circle {
  secondsLeft: number;
  /** Health a second, for allied heroes within its radius. */
  healing: number;
}

/** How far a hero has been tested against hazards, on its own screen's clock. */
export interface HitHistory {
  tick: number;
  position: Vec;
  seenTime: number;
  wasDashing: boolean;
  graceUntil: number;
  /** The id of the last hazard that hit it, of those that hit only once. */
  spentId: number | null;
}

export interface Hero extends Combatant, HeroMotion, Loadout {
  /** Its place in `world.heroes`. */
  id: number;
  classId: number;
  team: Team;
  /** Whether a person's commands ran it in the last tick. */
  hasPlayer: boolean;
  secondsWithoutCommand: number;
  velocity: Vec;
  /** Where it returns after a fall. */
  home: Vec;
  /** Seconds for which it is still safe after appearing at home. */
  protectionLeft: number;
  /** The world time from which a newcomer who takes it is brought home. */
  nextWelcomeAt: number;
  /** Seconds since its health last dropped below `lastHealth`. */
  secondsUnhurt: number;
  lastHealth: number;
  respawnIn: number;
  energy: number;
  /** Seconds until each slot can be used again. */
  cooldowns: Record<AbilitySlot, number>;
  banner: Banner | null;
  hitHistory: HitHistory | null;
  score: { kills: number; deaths: number; bossDamage: number; nexusDamage: number };
}

export interface Shot extends ShotFlight {
  id: number;
  hero: number;
  /** How far behind its hero's screen was. It hits the boss where that screen showed it. */
  lagTicks: number;
}

/** Something that a hero has left on the field. */
export interface Deployable extends Combatant {
  id: number;
  kind: DeployableKind;
  hero: number;
  team: Team;
  /** When it appeared and when it goes, in world seconds. */
  from: number;
  until: number;
}
