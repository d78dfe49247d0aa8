import { decode, encode, FieldBuilder, type Iterator, registerType } from "@colyseus/schema";

registerType("bytes", {
  encode(buffer, value: Uint8Array, cursor: Iterator): void {
    encode.number(buffer, value.length, cursor);
    (buffer as Uint8Array).set(value, cursor.offset);
    cursor.offset += value.length;
  },
  decode(buffer, cursor: Iterator): Uint8Array {
    const length = decode.number(buffer, cursor);
    cursor.offset += length;
    return new Uint8Array((buffer as Uint8Array).subarray(cursor.offset - length, cursor.offset));
  },
});

/** A schema field of raw bytes. Only assigning a new array marks it as changed. */
export function bytesField(): FieldBuilder<Uint8Array> {
  return new FieldBuilder<Uint8Array>("bytes" as never);
}
