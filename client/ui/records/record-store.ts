import { type MatchRecord, RECORDS_VERSION, readRecord } from "./match-record.ts";

const PREFIX = "nexusfall.record.";

/**
 * A browser's records. Each has a key of its own that is written once, so two tabs cannot undo each other's work, and
 * one that is damaged or from a later version is passed over and left as it is.
 */
class RecordStore {
  /** What a full or blocked store would not take. */
  private readonly unsaved = new Map<string, MatchRecord>();

  /** Some would be lost with this tab. */
  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  /** The latest first. */
  all(): MatchRecord[] {
    const byId = new Map([...this.unsaved.values(), ...stored()].map((record) => [record.id, record]));
    return [...byId.values()].sort((a, b) => Date.parse(b.endedAt) - Date.parse(a.endedAt));
  }

  /** Adds those that are new, changes none that is there, and says how many were new. */
  add(records: readonly MatchRecord[]): number {
    const known = new Set(this.all().map(({ id }) => id));
    const before = known.size;
    for (const record of records) {
      if (!known.has(record.id)) this.unsaved.set(record.id, record);
      known.add(record.id);
    }
    this.save();
    return known.size - before;
  }

  /** Stores all that it can of what is waiting. */
  save(): void {
    try {
      for (const [id, record] of this.unsaved) {
        const isTaken = localStorage.getItem(PREFIX + id) !== null;
        if (!isTaken)
          localStorage.setItem(PREFIX + id, JSON.stringify({ version: RECORDS_VERSION, ...record }));
        this.unsaved.delete(id);
      }
    } catch {
      // They wait for the next try, and `hasUnsaved` has the page say so.
    }
  }
}

function stored(): MatchRecord[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => parseStored(localStorage.getItem(key) ?? ""));
  } catch {
    return [];
  }
}

function parseStored(json: string): MatchRecord[] {
  try {
    const entry = JSON.parse(json);
    const record = readRecord(entry);
    return entry.version === RECORDS_VERSION && typeof record !== "string" ? [record] : [];
  } catch {
    return [];
  }
}

export const records = new RecordStore();
