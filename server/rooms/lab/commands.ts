import { STEERING_NAMES } from "@nexusfall/shared/content/units";
import { LAB_SPEEDS, type LabCommands } from "@nexusfall/shared/protocol/lab";
import { z } from "zod";
import { tuningSchema } from "../../scenario/schema.ts";

/** Far past any arena, and far short of where arithmetic on it would go wrong. */
const FARTHEST = 100_000;
const place = z.number().min(-FARTHEST).max(FARTHEST);
const size = z.number().positive().max(FARTHEST);

export const COMMAND_FORMATS: { [Name in keyof LabCommands]: z.ZodType<LabCommands[Name]> } = {
  load: z.instanceof(Uint8Array),
  restart: z.undefined(),
  pause: z.boolean(),
  step: z.undefined(),
  speed: z.literal(LAB_SPEEDS),
  show: z.enum(STEERING_NAMES),
  tune: tuningSchema,
  watch: z.strictObject({
    view: z.strictObject({ x: place, y: place, width: size, height: size }),
    unit: z.int().nonnegative().nullable(),
    allUnits: z.boolean(),
    flow: z.boolean(),
  }),
};
