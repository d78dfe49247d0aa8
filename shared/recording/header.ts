import * as z from "zod/mini";
import { MAX_KINDS as MAX_UNIT_KINDS } from "../protocol/crowd-codec/contexts.ts";
import { between, figuresForm, listOf, nameForm, wholeUpTo } from "./figures.ts";
import { LIMITS } from "./limits.ts";

/** Which coding the crowd's frames are in. A change to what `CrowdDecoder` reads takes a new number. */
export const CROWD_CODING = 1;

const MAX_SIDE = 1024;
const MAX_RECTS = 500;
const MAX_KINDS = 255;

const place = between(-MAX_SIDE, 2 * MAX_SIDE);
const side = between(0, MAX_SIDE);
const size = between(0.05, 50);
const reach = between(0, 200);
const share = between(0, 1);
const rate = between(-1000, 1000);
const seconds = between(0, LIMITS.seconds);

const rect = z.object({ x: place, y: place, width: side, height: side });
const rects = listOf(rect, MAX_RECTS);

const terrainForm = z.object({
  width: between(1, MAX_SIDE),
  height: between(1, MAX_SIDE),
  walls: rects,
  timedWalls: listOf(
    z.extend(rect, { from: seconds, until: z.optional(seconds), period: z.optional(seconds) }),
    MAX_RECTS,
  ),
  waters: rects,
  lanes: rects,
});

const harm = { radius: size, isBody: z.optional(z.boolean()) };

/** Drawing one loops over its figures, so each has bounds. */
const partForm = z.discriminatedUnion("shape", [
  z.object({
    shape: z.literal("bullets"),
    ...harm,
    bullets: wholeUpTo(32),
    spacing: rate,
    speed: rate,
    curl: rate,
    muzzle: reach,
  }),
  z.object({ shape: z.literal("sweep"), ...harm, until: share }),
  z.object({ shape: z.literal("blast"), ...harm, at: share }),
  z.object({ shape: z.literal("stream"), ...harm, delay: seconds, length: reach }),
  z.object({
    shape: z.literal("ring"),
    ...harm,
    delay: seconds,
    from: reach,
    to: reach,
    gap: between(0, 7),
  }),
  z.object({
    shape: z.literal("beam"),
    ...harm,
    delay: seconds,
    arms: wholeUpTo(16),
    turn: rate,
    from: reach,
    to: reach,
  }),
]);

const unitForm = z.object({
  name: nameForm,
  radius: size,
  speed: reach,
  health: between(0, 1e6),
  strikeInterval: seconds,
  reach,
  splash: reach,
});

const bossForm = z.object({
  name: nameForm,
  radius: size,
  segments: listOf(z.object({ behind: reach, radius: size, weak: z.boolean() }), 64),
});

/** All that playback takes from the rules, as they stood. */
export const rulesForm = z.object({
  units: listOf(unitForm, MAX_UNIT_KINDS),
  stoneSeconds: between(0.01, 60),
  props: listOf(z.object({ name: nameForm, radius: size }), MAX_KINDS),
  bosses: listOf(bossForm, MAX_KINDS),
  hazards: listOf(
    z.object({ name: nameForm, parts: listOf(partForm, 8), stuns: z.optional(z.boolean()) }),
    MAX_KINDS,
  ),
  classes: z.record(z.string(), figuresForm),
  missiles: z.record(z.string(), figuresForm),
});
export type RecordedRules = z.infer<typeof rulesForm>;

export const headerForm = z.object({
  id: nameForm,
  /** Left out for a private match, where it is the invitation. */
  roomId: z.optional(nameForm),
  startedAt: z.iso.datetime(),
  mode: nameForm,
  size: nameForm,
  arena: nameForm,
  difficulty: nameForm,
  boss: nameForm,
  tickRate: between(1, 240),
  crowdCoding: z.int(),
  terrain: terrainForm,
  rules: rulesForm,
  /** By table and column: what its whole numbers are divided by. */
  scales: z.record(z.string(), z.record(z.string(), between(1e-6, 1e9))),
});
export type Header = z.infer<typeof headerForm>;
