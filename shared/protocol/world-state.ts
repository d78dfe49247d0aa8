import { type SchemaType, schema, t } from "@colyseus/schema";
import type { ArenaName } from "../content/match.ts";
import { BossState } from "./boss-state.ts";
import { HazardState } from "./hazard-state.ts";
import { DeployableState, HeroState } from "./hero-state.ts";

/** A patch goes out every tick, and the crowd in every second one. */
export const TICKS_PER_CROWD_FRAME = 2;

const position = { x: t.float32(), y: t.float32() };

export const WallState = schema({ ...position, width: t.float32(), height: t.float32() }, "Wall");
export type WallState = SchemaType<typeof WallState>;

/** Sent once: a client tells from the time whether it stands. */
export const TimedWallState = WallState.extend(
  { from: t.float32(), until: t.float32().optional(), period: t.float32().optional() },
  "TimedWall",
);
export type TimedWallState = SchemaType<typeof TimedWallState>;

/** Every `health` on the wire is the share that is left, from 0 to 1. */
export const NexusState = schema(
  { ...position, radius: t.float32(), team: t.uint8(), health: t.float32(), shielded: t.boolean() },
  "Nexus",
);
export type NexusState = SchemaType<typeof NexusState>;

export const OutpostState = schema(
  /** `control` runs from -100, wholly red, to 100. */
  { ...position, radius: t.float32(), team: t.int8(), control: t.int8() },
  "Outpost",
);
export type OutpostState = SchemaType<typeof OutpostState>;

export const PropState = schema(
  {
    ...position,
    /** An index into `PROP_KINDS`. */
    kind: t.uint8(),
    angle: t.quantized({ min: -Math.PI, max: Math.PI, mode: "wrap" }),
    /** When a lit keg explodes, or a boulder crumbles. */
    until: t.float32(),
  },
  "Prop",
);
export type PropState = SchemaType<typeof PropState>;

export const EventState = schema(
  {
    ...position,
    /** Counts up through a room's life. */
    serial: t.uint32(),
    time: t.float32(),
    /** An index into `EVENT_KINDS`. */
    kind: t.uint8(),
    team: t.int8(),
    hero: t.int16(),
  },
  "Event",
);
export type EventState = SchemaType<typeof EventState>;

/** What a client needs to draw a world. Matches and the Lab extend it. */
export const WorldState = schema(
  {
    /** The room's tick. It runs on while the world stands still. */
    tick: t.uint32().default(0),
    /** Goes up whenever the room starts a new world. */
    round: t.uint16().default(0),
    /** The world's seconds. */
    time: t.float32().default(0),
    /** Whether the world moved in this tick, and so whether inputs count. */
    running: t.boolean().default(false),
    /** The server's mean time for a tick, over the last second. */
    tickMs: t.float32().default(0),
    /** Whose look the ground has. */
    arena: t.string<ArenaName>(),
    width: t.float32(),
    height: t.float32(),
    walls: t.array(WallState),
    timedWalls: t.array(TimedWallState),
    waters: t.array(WallState),
    lanes: t.array(WallState),
    nexuses: t.array(NexusState),
    /** A hero's id is its index. */
    heroes: t.array(HeroState),
    boss: t.ref(BossState).optional(),
    hazards: t.map(HazardState),
    deployables: t.map(DeployableState),
    props: t.map(PropState),
    outposts: t.array(OutpostState),
    /** Those that were fired or cut short in this tick, for `readShots`. */
    shots: t.string().default(""),
    /** Those that catapults threw in this tick, for `readStones`. */
    stones: t.string().default(""),
    /** The latest few, oldest first. */
    events: t.array(EventState),
    /** Units alive, by team. */
    armies: t.array("uint16"),
    /** The latest frame of the crowd codec. */
    crowd: t.string().default(""),
  },
  "World",
);
export type WorldState = SchemaType<typeof WorldState>;
