/** What a sprite is multiplied by: premultiplied RGBA bytes, packed as the GPU reads them. */
export type Tint = number;

export const UNTINTED: Tint = -1;

/** Covers what is beneath it. */
export function paint(colour: number, opacity = 1): Tint {
  return light(colour, opacity) | ((Math.min(Math.max(opacity, 0), 1) * 255) << 24);
}

/** Half covers and half adds, so it is luminous on dark ground and yet keeps its hue on a pale crowd. */
export function glow(colour: number, opacity = 1): Tint {
  return light(colour, opacity) | ((Math.min(Math.max(opacity, 0), 1) * 150) << 24);
}

/** Adds to what is beneath it. With no alpha it needs no blend mode, and so no draw call, of its own. */
export function light(colour: number, strength = 1): Tint {
  const share = Math.min(Math.max(strength, 0), 1);
  return ((colour >> 16) * share) | ((((colour >> 8) & 255) * share) << 8) | (((colour & 255) * share) << 16);
}
