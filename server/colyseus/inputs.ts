// Colyseus decodes each input into a schema and clones that, which took a twentieth of a battle's time. This
// reads the same frames into plain objects, and puts them in Colyseus's buffer, which acknowledges them.
import { Metadata, OPERATION } from "@colyseus/schema";
import { InputFrame } from "@nexusfall/shared/protocol/input";
import type { Client, ClientPrivate } from "colyseus";

const FIELDS = Object.entries(Metadata.getFields(InputFrame)).map(([name, type]) => {
  if (type !== "float32" && type !== "boolean") throw new Error(`An input's ${name} cannot be a ${type}.`);
  return { name, isFloat: type === "float32", bytes: type === "float32" ? 4 : 1 };
});
const BLANK = Object.fromEntries(FIELDS.map(({ name, isFloat }) => [name, isFloat ? 0 : false]));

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
  private latest = BLANK;

  constructor(
    private readonly client: Client,
    private readonly sanitize: (input: InputFrame) => void,
  ) {}

  /** For a frame with no fault. */
  read(frame: Buffer): void {
    const input = { ...this.latest };
    for (let offset = 1; offset < frame.length; ) {
      const { name, isFloat, bytes } = FIELDS[frame[offset++] & ~OPERATION.ADD];
      input[name] = isFloat ? frame.readFloatLE(offset) : frame[offset] > 0;
      offset += bytes;
    }
    this.latest = input;
    this.sanitize(input as never);
    (this.client as Client & ClientPrivate)._inputBuffer?.push(input);
  }
}
