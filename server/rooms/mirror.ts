import type { MapSchema } from "@colyseus/schema";

interface Reflection<Entry> {
  key: string;
  entry: Entry;
  /** The last call of `show` that listed its thing. */
  shownIn: number;
}

/** Keeps a schema map holding one entry for each of a list of things. */
export class Mirror<Thing extends { id: number }, Entry> {
  private readonly known = new Map<number, Reflection<Entry>>();
  private calls = 0;

  /** `copy` fills a new entry, and `update` copies whatever may change after that. */
  constructor(
    private readonly entries: MapSchema<Entry>,
    private readonly Entry: new () => Entry,
    private readonly copy: (thing: Thing, entry: Entry) => void,
    private readonly update = copy,
  ) {}

  show(things: readonly Thing[]): void {
    const call = ++this.calls;
    for (const thing of things) {
      const known = this.known.get(thing.id);
      if (known) {
        known.shownIn = call;
        this.update(thing, known.entry);
      } else this.add(thing);
    }
    if (this.known.size === things.length) return;
    this.known.forEach(({ key, shownIn }, id) => {
      if (shownIn === call) return;
      this.known.delete(id);
      this.entries.delete(key);
    });
  }

  private add(thing: Thing): void {
    const [key, entry] = [thing.id.toString(36), new this.Entry()];
    this.copy(thing, entry);
    this.known.set(thing.id, { key, entry, shownIn: this.calls });
    this.entries.set(key, entry);
  }
}
