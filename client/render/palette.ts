/** The game's colours, as 0xRRGGBB. Only danger may be pure white, and only danger and the boss are magenta. */
export const COLOUR = {
  night: 0x080b14,
  ink: 0x0a0912,
  white: 0xffffff,
  danger: 0xff2fa6,
  self: 0xffd45e,
  health: 0x7fe08a,
  fire: 0xffa53c,
  /** The heart of a friendly spark or shot: as near to white as anything but danger comes. */
  core: 0xf0e8d0,
  dust: 0x8b8fa0,
} as const;

/** By team: the glow of its nexus, heroes and sparks. */
export const TEAM_GLOW = [0x5cc8ff, 0xff5a26] as const;
/** By team: flat marks, such as names and minimap dots. They differ in lightness as well as hue. */
export const TEAM_MARK = [0xc4e8ff, 0xf0502e] as const;
/** By stage: the fire inside the boss. */
export const BOSS_FIRE = [0x9a5cff, 0xe03ce0, 0xff4060] as const;

export function css(colour: number, alpha = 1): string {
  return `rgb(${colour >> 16} ${(colour >> 8) & 255} ${colour & 255} / ${alpha})`;
}

export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
