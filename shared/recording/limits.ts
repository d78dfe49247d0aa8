/** What a reader refuses. docs/recording-format.md states each. */
export const LIMITS = {
  fileBytes: 2_000_000_000,
  chunks: 10_000,
  chunkBytes: 4_000_000,
  summaryBytes: 16_000,
  unpackedBytes: 8_000_000,
  /** Packed bytes may unpack to `slack`, and `ratio` times their length more. */
  unpacking: { slack: 128_000, ratio: 16 },
  ticksInSegment: 240,
  rowsInTable: 1000,
  itemsInList: 10_000,
  seconds: 6 * 3600,
} as const;

export function maxUnpacked(packedBytes: number): number {
  return Math.min(LIMITS.unpackedBytes, LIMITS.unpacking.slack + LIMITS.unpacking.ratio * packedBytes);
}
