import type { Schema } from "@colyseus/schema";
import { ColumnsWriter } from "@nexusfall/shared/recording/columns";
import type { SegmentBody } from "@nexusfall/shared/recording/segment";
import { type Columns, isMeasure, type ValuesOf } from "@nexusfall/shared/recording/tables";
import { ALL_FIELDS, bitOf } from "../colyseus/changes.ts";

/** How to get each column that the source does not have under the same name, or has in another form. */
type Getters<Row, Source> = {
  [Name in keyof Row as Source extends Pick<Row, Name> ? never : Name]: (source: Source) => Row[Name];
} & { [Name in keyof Row]?: (source: Source) => Row[Name] };

/** A schema of the kind that a table is filled from, and the field that a column changes with if it has not its name. */
interface Watched<Of> {
  like: Schema;
  fields?: { [Name in keyof Of]?: string };
}

/** How a table or a list is filled from things of one kind. */
export class Layout<Source> {
  private readonly names: string[];
  private readonly scales: number[];
  /** By column: the bit of the field that it changes with. */
  private readonly bits: number[];

  private constructor(
    columns: Columns,
    private readonly getters: (((source: Source) => unknown) | undefined)[],
    watched?: Watched<Columns>,
  ) {
    this.names = Object.keys(columns);
    this.scales = Object.values(columns).map((column) => (isMeasure(column) ? column.scale : 0));
    this.bits = this.names.map((name) => {
      const bit = watched ? bitOf(watched.like, watched.fields?.[name] ?? name) : ALL_FIELDS;
      if (bit === null) throw new Error(`No field tells when the column ${name} changes.`);
      return bit;
    });
  }

  static of<Source>() {
    return <Of extends Columns>(
      columns: Of,
      getters: Getters<ValuesOf<Of>, Source>,
      watched?: Watched<Of>,
    ): Layout<Source> =>
      new Layout(
        columns,
        Object.keys(columns).map((name) => Reflect.get(getters, name)),
        watched,
      );
  }

  newWriter(): ColumnsWriter {
    return new ColumnsWriter(this.names, this.scales);
  }

  write(source: Source, writer: ColumnsWriter, changed = ALL_FIELDS): void {
    const { names, getters, bits } = this;
    for (let column = 0; changed !== 0 && column < names.length; column++) {
      if ((changed & bits[column]) === 0) continue;
      const get = getters[column];
      writer.set(column, get ? get(source) : source[names[column] as keyof Source]);
    }
    writer.count++;
  }

  list(sources: readonly Source[]): SegmentBody["lists"][string] {
    const writer = this.newWriter();
    for (const source of sources) this.write(source, writer);
    return { items: sources.length, columns: writer.finish() };
  }
}

interface OpenRow<Source> {
  key: string | number;
  source: Source;
  from: number;
  writer: ColumnsWriter;
}

/** One table of one segment. A key that misses a tick has gone, and makes a new row if it comes back. */
export class TableWriter<Source> {
  private readonly rows: OpenRow<Source>[] = [];
  private readonly latest = new Map<string | number, OpenRow<Source>>();

  constructor(private readonly layout: Layout<Source>) {}

  /** `place` counts ticks from the segment's first. `changed` is the source's fields that have since the last tick. */
  write(place: number, key: string | number, source: Source, changed = ALL_FIELDS): void {
    let row = this.latest.get(key);
    if (!row || row.from + row.writer.count !== place) {
      row = { key, source, from: place, writer: this.layout.newWriter() };
      this.rows.push(row);
      this.latest.set(key, row);
    }
    this.layout.write(source, row.writer, row.source === source && row.from < place ? changed : ALL_FIELDS);
    row.source = source;
  }

  /** For a tick in which nothing in the table has changed. */
  repeat(place: number): void {
    for (const { from, writer } of this.rows) if (from + writer.count === place) writer.count++;
  }

  finish(): SegmentBody["tables"][string] {
    return this.rows.map(({ key, from, writer }) => ({
      key: String(key),
      from,
      ticks: writer.count,
      columns: writer.finish(),
    }));
  }
}
