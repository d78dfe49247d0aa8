import type { DecodedUnits } from "../protocol/crowd-codec/decoded-units.ts";
import { CrowdDecoder } from "../protocol/crowd-codec/decoder.ts";
import { RecordingError } from "./fault.ts";
import type { Header } from "./header.ts";
import type { Segment } from "./segment.ts";

export interface CrowdAt {
  tick: number;
  /** The same arrays each time. A unit's kind is an index into the header's units. */
  units: DecodedUnits;
}

/** The crowd at a segment's first tick, and then after each of its frames. */
export function* crowdOf(header: Header, segment: Segment): Generator<CrowdAt, void> {
  const decoder = new CrowdDecoder(header.rules.units.length);
  const { units } = decoder;
  function decoded(tick: number, decode: () => boolean | undefined): CrowdAt {
    let isWhole: boolean | undefined;
    try {
      isWhole = decode();
    } catch (error) {
      throw new RecordingError("damaged", (error as Error).message);
    }
    if (!isWhole) throw new RecordingError("damaged", "a segment's crowd is out of sequence");
    return { tick, units };
  }
  yield decoded(segment.firstTick, () => segment.keyframe.map((piece) => decoder.applyPiece(piece)).at(-1));
  for (const { tick, bytes } of segment.frames) yield decoded(tick, () => decoder.apply(bytes));
}
