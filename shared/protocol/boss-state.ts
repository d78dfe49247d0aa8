import { type SchemaType, schema, t } from "@colyseus/schema";

export const BossState = schema(
  {
    x: t.float32(),
    y: t.float32(),
    /** An index into `BOSS_KINDS`. */
    kind: t.uint8(),
    team: t.int8(),
    /** The share that is left. */
    health: t.float32(),
    maxHealth: t.float32(),
    /** An index into `BOSS_PHASES`. */
    phase: t.uint8(),
    stage: t.uint8(),
    targetId: t.int16(),
    /** What the state of the war multiplies its wounds by, in percent. */
    exposure: t.uint8(),
    /** How near damage is to interrupting its present move, in percent. */
    strain: t.uint8(),
    /** For a long boss: how far its head has come, how deep that is in percent, and its path (`boss-path.ts`). */
    travelled: t.float32(),
    depth: t.uint8(),
    knots: t.array("float32"),
  },
  "Boss",
);
export type BossState = SchemaType<typeof BossState>;
