import type { GameEvent } from "@nexusfall/shared/content/events";
import type { ClassName } from "@nexusfall/shared/content/heroes/classes";
import type { DeployableKind } from "@nexusfall/shared/content/heroes/deployables";
import type { Loadout } from "@nexusfall/shared/content/heroes/hero-class";
import type { Missile } from "@nexusfall/shared/content/heroes/missiles";
import type { PropKindName } from "@nexusfall/shared/content/props";
import type { Team } from "@nexusfall/shared/content/teams";
import type { NexusSite, Terrain } from "@nexusfall/shared/content/terrain";
import type { Circle } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import type { DecodedUnits } from "@nexusfall/shared/protocol/crowd-codec/decoded-units";
import type { StoneFlight } from "@nexusfall/shared/protocol/stone-news";
import type { BossView } from "./boss-view.ts";
import type { Rules } from "./rules.ts";

/** Every `health` in a scene is the share that is left, from 0 to 1. At 0 its owner has fallen. */
export interface NexusView extends NexusSite {
  health: number;
  /** Making its last stand: nothing hurts it. */
  shielded: boolean;
}

export interface HeroView extends Vec, Loadout {
  id: number;
  className: ClassName;
  team: Team;
  aim: number;
  health: number;
  dashing: boolean;
  /** Seconds that are left of a leap, of a raised shield and of the dash's cooldown. */
  leapLeft: number;
  shieldLeft: number;
  dashCooldown: number;
  /** It has fallen, and an ally is bringing it back. */
  isRevived: boolean;
  /** The units that follow it. */
  retinue: number;
}

/** Something that a hero has left on the field. `from` and `until` are in world seconds. */
export interface DeployableView extends Circle {
  key: string;
  kind: DeployableKind;
  hero: number;
  team: number;
  angle: number;
  from: number;
  until: number;
  health: number;
}

export interface PropView extends Circle {
  key: string;
  kind: PropKindName;
  /** How far it has spun on the spot. */
  angle: number;
  /** When a lit keg explodes or a boulder crumbles, in world seconds. Otherwise infinite. */
  until: number;
}

export interface OutpostView extends Circle {
  /** `NOBODY` while neither army holds it. */
  team: number;
  /** From -1, wholly red, to 1, wholly blue. */
  control: number;
}

export interface ShotView extends Vec {
  angle: number;
  hero: number;
  missile: Missile;
  /** How far it has flown, and how far it is known to fly in all. */
  flown: number;
  reach: number;
}

/** The arrays are reused from frame to frame. */
export type UnitsView = DecodedUnits;

/** The world as it should be drawn in one frame: interpolated, and the player's own hero predicted. */
export interface Scene {
  /** Changes when the room starts a new world, and with it `terrain`. */
  round: number;
  /** World seconds. Hazards are drawn at this time. */
  time: number;
  /** The view has just jumped (a join, a return, a hidden tab): what changed did not happen just now. */
  jumped: boolean;
  /** World seconds to a second of the viewer's: 1, except in a replay. While it is negative, nothing has just happened. */
  pace: number;
  rules: Pick<Rules, "units" | "stoneSeconds">;
  terrain: Terrain;
  nexuses: NexusView[];
  /** By id. */
  heroes: HeroView[];
  /** The player's own entry in `heroes`. Null for a spectator. */
  self: HeroView | null;
  boss: BossView | null;
  units: UnitsView;
  /** Those that are under way at `time`, or being aimed. */
  hazards: Hazard[];
  deployables: DeployableView[];
  props: PropView[];
  outposts: OutpostView[];
  shots: ShotView[];
  /** Shots that left a hero since the last frame. */
  fired: ShotView[];
  /** Shots that burst on something since the last frame. */
  bursts: ShotView[];
  /** The catapults', in the air or just landed. */
  stones: StoneFlight[];
  /** What happened since the last frame. */
  events: GameEvent[];
}
