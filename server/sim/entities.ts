import type { Team } from "@nexusfall/shared/content/teams";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Launch, Volley } from "@nexusfall/shared/motion/bullets";
import type { HeroInput, HeroMotion } from "@nexusfall/shared/motion/hero-step";

/** Anything but a unit that can be attacked. It is alive while its health is above zero. */
export interface Combatant extends Circle {
  health: number;
  maxHealth: number;
  invulnerable: boolean;
  /** Nothing hurts it while this is set: a dash, or the grace after a hit. */
  shielded: boolean;
}

export interface Nexus extends Combatant {
  team: Team;
}

/** An input, and the world time that its player was looking at. */
export interface HeroCommand extends HeroInput {
  seenTime: number;
}

export interface Banner extends Vec {
  secondsLeft: number;
}

export interface HeroScore {
  kills: number;
  deaths: number;
  bossDamage: number;
  nexusDamage: number;
}

/** The points that a scenario's hero runs through, and the one that it is heading for. */
export interface Route {
  points: readonly Vec[];
  next: number;
}

export interface Hero extends Combatant, HeroMotion {
  /** Its place in `world.heroes`. */
  id: number;
  team: Team;
  /** Who fills `commands`: the room, a bot, or a scenario's path. */
  pilot: "player" | "bot" | "path";
  /** What the next tick runs, in order. A late player has none, then several. */
  commands: HeroCommand[];
  /** Seconds since it last ran a command. */
  silence: number;
  route: Route;
  velocity: Vec;
  /** Where it returns after a fall. */
  home: Vec;
  /** Seconds for which it is still safe after returning. */
  wardLeft: number;
  /** Seconds since its health last dropped below `lastHealth`. */
  calm: number;
  lastHealth: number;
  respawnIn: number;
  energy: number;
  banner: Banner | null;
  bannerCooldown: number;
  score: HeroScore;
}

export interface Shot extends Launch {
  id: number;
  hero: number;
  /** When it bursts. It starts as the end of its range, and a hit brings it forward. */
  endTime: number;
  /** How far behind its hero's screen was. It hits the boss where that screen showed it. */
  lagTicks: number;
}

export interface FiredVolley extends Volley {
  id: number;
}
