import type { MapSchema } from "@colyseus/schema";

/** Keeps a schema map holding one entry for each of a list of things. */
export class Mirror<Thing extends { id: number }, Entry> {
  private readonly known = new Map<number, Entry>();

  constructor(
    private readonly entries: MapSchema<Entry>,
    private readonly Entry: new () => Entry,
    private readonly copy: (thing: Thing, entry: Entry) => void,
  ) {}

  show(things: readonly Thing[]): void {
    const present = new Set(things.map(({ id }) => id));
    for (const id of this.known.keys()) {
      if (present.has(id)) continue;
      this.known.delete(id);
      this.entries.delete(keyOf(id));
    }
    for (const thing of things) this.copy(thing, this.known.get(thing.id) ?? this.add(thing.id));
  }

  private add(id: number): Entry {
    const entry = new this.Entry();
    this.known.set(id, entry);
    this.entries.set(keyOf(id), entry);
    return entry;
  }
}

function keyOf(id: number): string {
  return id.toString(36);
}
