// Colyseus decodes each input into a schema and clones that, which took a twentieth of a battle's time. This
// reads the same frames into plain objects, and puts them in Colyseus's buffer, which acknowledges them.
import { Metadata, OPERATION } from "@colyseus/schema";
import { InputFrame } from "@nexusfall/shared/protocol/input";
import type { Client, ClientPrivate } from "colyseus";
import type { HeroCommand } from "../sim/entities.ts";

const FIELDS = Object.entries(Metadata.getFields(InputFrame)).map(([name, type]) => {
  if (type !== "float32" && type !== "boolean") throw new Error(`An input's ${name} cannot be a ${type}.`);
  return { name, isFloat: type === "float32", bytes: type === "float32" ? 4 : 1 };
});
const PLACES = Object.fromEntries(FIELDS.map(({ name }, place) => [name, place]));

/** An input is a run of changed fields, each a header byte and a value of fixed size. */
export function faultInInput(frame: Buffer): string | null {
  let offset = 1;
  while (offset < frame.length) {
    const field = FIELDS[frame[offset] & ~OPERATION.ADD];
    if (field === undefined) return "The input has an unknown field.";
    offset += 1 + field.bytes;
  }
  return offset === frame.length ? null : "The input is cut short.";
}

/** The inputs of one connection. */
export class InputReader {
  /** By field, as last sent. */
  private readonly values = FIELDS.map(() => 0);

  constructor(
    private readonly client: Client,
    private readonly sanitize: (input: HeroCommand) => void,
  ) {}

  /** For a frame with no fault. */
  read(frame: Buffer): void {
    const { values } = this;
    for (let offset = 1; offset < frame.length; ) {
      const place = frame[offset++] & ~OPERATION.ADD;
      values[place] = FIELDS[place].isFloat ? frame.readFloatLE(offset) : frame[offset];
      offset += FIELDS[place].bytes;
    }
    const input: HeroCommand = {
      moveX: values[PLACES.moveX],
      moveY: values[PLACES.moveY],
      aim: values[PLACES.aim],
      aimDistance: values[PLACES.aimDistance],
      fire: values[PLACES.fire] > 0,
      dash: values[PLACES.dash] > 0,
      banner: values[PLACES.banner] > 0,
      summon: values[PLACES.summon] > 0,
      seenTime: values[PLACES.seenTime],
    };
    this.sanitize(input);
    (this.client as Client & ClientPrivate)._inputBuffer?.push(input);
  }
}
