import type { Random } from "../../../math/random.ts";

/** A copy of a frame with something changed, cut or added, or plain noise. */
export function damaged(random: Random, bytes: Uint8Array): Uint8Array {
  const noise = (length: number): Uint8Array => Uint8Array.from({ length }, () => random.below(256));
  const at = random.below(bytes.length);
  return random.pick([
    () => bytes.with(at, bytes[at] ^ (1 << random.below(8))),
    () => bytes.with(at, random.below(256)),
    () => bytes.slice(0, at),
    () => bytes.slice().fill(random.pick([0, 255]), at),
    () => Uint8Array.of(...bytes.subarray(0, at), ...noise(random.below(400))),
    () => noise(random.below(40)),
  ])();
}
