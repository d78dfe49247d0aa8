// What has changed in a state since its last patch. The recorder reads only that, which saves most of its time.
import { $changes, type Schema } from "@colyseus/schema";

/** As a set of fields. */
export const ALL_FIELDS = -1;
const BITS = 32;

export function hasChanged(part: object): boolean {
  return part[$changes]?.has() ?? true;
}

/** A bit for each of the first 32 fields that has been set to something new. A change within a list is not one. */
export function changedFields(part: Schema): number {
  return part[$changes]?.dirtyLow ?? ALL_FIELDS;
}

/** Null for a field that has no bit, or that there is not. */
export function bitOf(part: Schema, field: string): number | null {
  const index: unknown = part[$changes]?.metadata[field];
  return typeof index === "number" && index < BITS ? 1 << index : null;
}
