import { type SchemaType, schema, t } from "@colyseus/schema";
import { TICK_RATE } from "../content/match.ts";

/** Seconds, sent as one or two bytes of ticks. */
const FEW_TICKS = { min: 0, max: 255 / TICK_RATE, bits: 8 } as const;
const MANY_TICKS = { min: 0, max: 65_535 / TICK_RATE, bits: 16 } as const;

export const HeroState = schema(
  {
    // Its `HeroMotion`.
    x: t.float32(),
    y: t.float32(),
    aim: t.quantized({ min: -Math.PI, max: Math.PI, mode: "wrap" }),
    dashAngle: t.float32(),
    dashLeft: t.float32(),
    leapLeft: t.float32(),
    leapSpeed: t.float32(),
    shieldLeft: t.quantized(FEW_TICKS),
    dashCooldown: t.quantized(FEW_TICKS),
    fireCooldown: t.quantized(FEW_TICKS),
    skillCooldown: t.quantized(MANY_TICKS),
    ultimateCooldown: t.quantized(MANY_TICKS),
    energy: t.uint8(),
    knockX: t.float32(),
    knockY: t.float32(),

    /** With `loadoutOf`, these give its stats and abilities. */
    classId: t.uint8(),
    build: t.array("uint8"),
    team: t.uint8(),
    /** The share that is left. */
    health: t.float32(),
    /** Whole seconds, rounded up, and whether an ally is cutting them short. */
    respawnIn: t.uint8(),
    isRevived: t.boolean(),
    /** Each level earns one upgrade, and `experience` is the way to the next, in percent. */
    level: t.uint8(),
    experience: t.uint8(),
    /** The ids of the upgrades that it may choose from. Empty while it has no pick to make. */
    offer: t.array("uint8"),
    /** The units that follow it. */
    retinue: t.uint16(),

    kills: t.uint32().default(0),
    deaths: t.uint16().default(0),
    bossDamage: t.uint32().default(0),
    nexusDamage: t.uint32().default(0),
  },
  "Hero",
);
export type HeroState = SchemaType<typeof HeroState>;

/** Something that a hero has left on the field. */
export const DeployableState = schema(
  {
    /** An index into `DEPLOYABLE_KINDS`. */
    kind: t.uint8(),
    hero: t.int16(),
    team: t.int8(),
    x: t.float32(),
    y: t.float32(),
    radius: t.float32(),
    angle: t.quantized({ min: -Math.PI, max: Math.PI, mode: "wrap" }),
    /** When it appeared and when it goes, in world seconds. */
    from: t.float32(),
    until: t.float32(),
    /** The share that is left. */
    health: t.quantized({ min: 0, max: 1, bits: 8 }),
  },
  "Deployable",
);
export type DeployableState = SchemaType<typeof DeployableState>;
