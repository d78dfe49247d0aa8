import { type SchemaType, schema, t } from "@colyseus/schema";
import { TICK_RATE } from "../content/match.ts";
import { BossState } from "./boss-state.ts";
import { HazardState } from "./hazard-state.ts";

/** A patch goes out every tick, and the crowd in every second one. */
export const TICKS_PER_CROWD_FRAME = 2;

const position = { x: t.float32(), y: t.float32() };
/** Seconds, sent as a byte of ticks. */
const WHOLE_TICKS = { min: 0, max: 255 / TICK_RATE, bits: 8 } as const;

export const WallState = schema({ ...position, width: t.float32(), height: t.float32() }, "Wall");
export type WallState = SchemaType<typeof WallState>;

/** Sent once: a client tells from the time whether it stands. */
export const TimedWallState = WallState.extend(
  { from: t.float32(), until: t.float32().optional() },
  "TimedWall",
);
export type TimedWallState = SchemaType<typeof TimedWallState>;

/** Every `health` on the wire is the share that is left, from 0 to 1. */
export const NexusState = schema(
  { ...position, radius: t.float32(), team: t.uint8(), health: t.float32(), shielded: t.boolean() },
  "Nexus",
);
export type NexusState = SchemaType<typeof NexusState>;

export const HeroState = schema(
  {
    ...position,
    aim: t.quantized({ min: -Math.PI, max: Math.PI, mode: "wrap" }),
    dashAngle: t.float32(),
    dashLeft: t.float32(),
    dashCooldown: t.quantized(WHOLE_TICKS),
    fireCooldown: t.quantized(WHOLE_TICKS),
    knockX: t.float32(),
    knockY: t.float32(),

    /** With `loadoutOf`, this gives its stats and abilities. */
    classId: t.uint8(),
    team: t.uint8(),
    health: t.float32(),
    /** Whole seconds, rounded up, as is `skillCooldown`. */
    respawnIn: t.uint8(),
    energy: t.uint8(),
    hasBanner: t.boolean(),
    bannerX: t.float32(),
    bannerY: t.float32(),
    bannerRadius: t.float32(),
    skillCooldown: t.uint8(),

    kills: t.uint32().default(0),
    deaths: t.uint16().default(0),
    bossDamage: t.uint32().default(0),
    nexusDamage: t.uint32().default(0),
  },
  "Hero",
);
export type HeroState = SchemaType<typeof HeroState>;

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
    width: t.float32(),
    height: t.float32(),
    walls: t.array(WallState),
    timedWalls: t.array(TimedWallState),
    lanes: t.array(WallState),
    nexuses: t.array(NexusState),
    /** A hero's id is its index. */
    heroes: t.array(HeroState),
    boss: t.ref(BossState).optional(),
    hazards: t.map(HazardState),
    /** Those that were fired or cut short in this tick, for `readShots`. */
    shots: t.string().default(""),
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
