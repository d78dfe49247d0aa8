import type { DeployableKind } from "@nexusfall/shared/content/heroes/deployables";
import type { Loadout } from "@nexusfall/shared/content/heroes/hero-class";
import type { Build } from "@nexusfall/shared/content/heroes/loadout";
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
  /** No enemy army is near, so heroes hurt it less. */
  warded?: boolean;
  /** When it may next say so. */
  wardNoticeAt?: number;
}

/** An input, and the world time that its player was looking at. */
export interface HeroCommand extends HeroInput {
  seenTime: number;
}

/** How far a hero has been tested against hazards, on its own screen's clock. */
export interface HitHistory {
  tick: number;
  position: Vec;
  seenTime: number;
  wasVaulting: boolean;
  /** Where its dash began, until that has earned its reward. */
  dashOrigin: Vec | null;
  graceUntil: number;
  /** The id of the last hazard that hit it, of those that hit only once. */
  spentId: number | null;
}

/** The units that follow a marshal. */
export interface Retinue {
  members: number[];
  /** The way that its formation faces. */
  facing: number;
  /** A place where the marshal lately stood, for those who must find their way round a wall. */
  beacon: Circle;
  /** The line that it holds. Null while it follows. */
  line: Deployable | null;
}

export interface Hero extends Combatant, HeroMotion, Loadout {
  /** Its place in `world.heroes`. */
  id: number;
  classId: number;
  /** The class that it takes when it next returns from a fall. */
  nextClassId: number;
  build: Build;
  /** Each level earns one upgrade. */
  level: number;
  experience: number;
  /** The ids of the upgrades that it may choose from. */
  offer: readonly number[];
  /** The world time at which it last hit something. */
  lastHitAt: number;
  team: Team;
  /** Whether a person's commands ran it in the last tick. */
  hasPlayer: boolean;
  secondsWithoutCommand: number;
  velocity: Vec;
  /** Where it starts, and returns after a fall unless an ally or an outpost is nearer. */
  home: Vec;
  /** Seconds for which it is still safe after appearing at home. */
  protectionLeft: number;
  /** The world time from which a newcomer who takes it is brought home. */
  nextWelcomeAt: number;
  /** Seconds since its health last dropped below `lastHealth`. */
  secondsUnhurt: number;
  lastHealth: number;
  respawnIn: number;
  /** An ally is cutting its fall short. */
  isRevived: boolean;
  banner: Deployable | null;
  retinue: Retinue;
  /** When its shots may next light a fire, and when a wound may next set off a blast. */
  nextKindlingAt: number;
  nextRetaliationAt: number;
  /** The units that its upgrades have earned it and that have not yet come, by kind. */
  owed: { soldier: number; archer: number; brute: number };
  hitHistory: HitHistory | null;
  score: { kills: number; deaths: number; bossDamage: number; nexusDamage: number };
}

export interface Shot extends ShotFlight {
  id: number;
  hero: number;
  /** How far behind its hero's screen was. It hits the boss where that screen showed it. */
  lagTicks: number;
  /** What its damage is multiplied by. */
  power: number;
  /** The units that it has passed through. */
  pierced: number[];
  /** The first of a weapon's firing, until it has brought the volley, the lightning and the fire. */
  leads: boolean;
}

/** Something that a hero has left on the field. */
export interface Deployable extends Combatant {
  id: number;
  kind: DeployableKind;
  hero: number;
  team: Team;
  angle: number;
  /** When it appeared and when it goes, in world seconds. */
  from: number;
  until: number;
}

export interface Outpost extends Circle {
  /** `NOBODY` until an army has taken it, and again once the other has won half of it back. */
  team: number;
  /** From -1, wholly red, to 1, wholly blue. */
  control: number;
  /** Its holder's enemies are within it. */
  isContested: boolean;
}
