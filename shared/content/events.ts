import type { Vec } from "../math/vec.ts";
import { ARMY_EVENT_KINDS } from "./army-events.ts";
import { BOSS_EVENT_KINDS } from "./bosses/events.ts";

export const EVENT_KINDS = [
  "heroFell",
  "bannerPlanted",
  "squadSummoned",
  "unitsJoined",
  "wallRaised",
  "meteorCalled",
  "meteorLanded",
  "leapLanded",
  "blocked",
  "lineFormed",
  "lineLeft",
  "cavalryCharged",
  "thunderDash",
  "retaliation",
  "grazed",
  "closeCall",
  "heroRevived",
  "levelGained",
  "nexusInDanger",
  "nexusFell",
  "nexusMended",
  "nexusWarded",
  "suddenDeath",
  "outpostTaken",
  "kegExploded",
  "propStruck",
  ...ARMY_EVENT_KINDS,
  ...BOSS_EVENT_KINDS,
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** No team, no hero or no winner, where a number must stand. */
export const NOBODY = -1;

/** Something that happened, for the feed, the effects and the director's camera. */
export interface GameEvent extends Vec {
  kind: EventKind;
  /** The team that it happened to; for `bossFell`, the killers. */
  team: number;
  /** The id of the hero that it concerns. */
  hero: number;
}
