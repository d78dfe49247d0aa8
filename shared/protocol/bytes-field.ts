import { decode, encode, FieldBuilder, type Iterator, registerType } from "@colyseus/schema";

registerType("bytes", {
  encode(buffer: Uint8Array, value: Uint8Array, cursor: Iterator): void {
    encode.number(buffer, value.length, cursor);
    buffer.set(value, cursor.offset);
    cursor.offset += value.length;
  },
  decode(buffer: Uint8Array, cursor: Iterator): Uint8Array {
    const length = decode.number(buffer, cursor);
    cursor.offset += length;
    return new Uint8Array(buffer.subarray(cursor.offset - length, cursor.offset));
  },
});

/** A schema field of raw bytes. Only assigning a new array marks it as changed. */
export function bytesField(): FieldBuilder<Uint8Array> {
  return new FieldBuilder<Uint8Array>("bytes" as never);
}
