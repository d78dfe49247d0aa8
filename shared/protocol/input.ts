import { type SchemaType, schema, t } from "@colyseus/schema";

/** One tick of a player's input, as sent: a `HeroInput` and the world time on their screen. */
export const InputFrame = schema(
  {
    moveX: t.float32(),
    moveY: t.float32(),
    aim: t.float32(),
    fire: t.boolean(),
    dash: t.boolean(),
    banner: t.boolean(),
    summon: t.boolean(),
    seenTime: t.float32(),
    aimDistance: t.float32(),
  },
  "Input",
);
export type InputFrame = SchemaType<typeof InputFrame>;
