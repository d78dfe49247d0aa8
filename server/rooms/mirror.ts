import type { MapSchema } from "@colyseus/schema";

/** Keeps a schema map holding one entry for each of a list of things. Ids must rise along the list. */
export class Mirror<Thing extends { id: number }, Entry> {
  private mirrored: { id: number; entry: Entry }[] = [];

  constructor(
    private readonly entries: MapSchema<Entry>,
    private readonly create: (thing: Thing) => Entry,
    private readonly update?: (thing: Thing, entry: Entry) => void,
  ) {}

  show(things: readonly Thing[]): void {
    let kept = 0;
    for (const known of this.mirrored) {
      if (known.id !== things[kept]?.id) {
        this.entries.delete(keyOf(known.id));
        continue;
      }
      this.update?.(things[kept], known.entry);
      this.mirrored[kept++] = known;
    }
    this.mirrored.length = kept;
    for (const thing of things.slice(kept)) {
      const entry = this.create(thing);
      this.entries.set(keyOf(thing.id), entry);
      this.mirrored.push({ id: thing.id, entry });
    }
  }
}

function keyOf(id: number): string {
  return id.toString(36);
}
