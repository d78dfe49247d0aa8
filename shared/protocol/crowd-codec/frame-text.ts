// Both Node and browsers have these, and this package takes its types from neither.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** A frame as the state carries it. Its bytes are all ASCII, so the string takes no more room on the wire. */
export function frameToText(frame: Uint8Array): string {
  return decoder.decode(frame);
}

export function textToFrame(text: string): Uint8Array {
  return encoder.encode(text);
}
