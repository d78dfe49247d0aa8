import { ColumnsWriter } from "@nexusfall/shared/recording/columns";
import type { SegmentBody } from "@nexusfall/shared/recording/segment";
import { type Columns, isMeasure, type ValuesOf } from "@nexusfall/shared/recording/tables";

/** How to get each column that the source does not have under the same name, or has in another form. */
type Getters<Row, Source> = {
  [Name in keyof Row as Source extends Pick<Row, Name> ? never : Name]: (source: Source) => Row[Name];
} & { [Name in keyof Row]?: (source: Source) => Row[Name] };

/** How a table or a list is filled from things of one kind. */
export class Layout<Source> {
  private readonly names: string[];
  private readonly scales: number[];
  private readonly values: unknown[];

  private constructor(
    columns: Columns,
    private readonly getters: (((source: Source) => unknown) | undefined)[],
  ) {
    this.names = Object.keys(columns);
    this.scales = Object.values(columns).map((column) => (isMeasure(column) ? column.scale : 0));
    this.values = this.names.map(() => undefined);
  }

  static of<Source>() {
    return <Of extends Columns>(columns: Of, getters: Getters<ValuesOf<Of>, Source>): Layout<Source> =>
      new Layout(
        columns,
        Object.keys(columns).map((name) => Reflect.get(getters, name)),
      );
  }

  newWriter(): ColumnsWriter {
    return new ColumnsWriter(this.names, this.scales);
  }

  write(source: Source, writer: ColumnsWriter): void {
    const { names, getters, values } = this;
    for (let column = 0; column < names.length; column++) {
      const get = getters[column];
      values[column] = get ? get(source) : source[names[column] as keyof Source];
    }
    writer.add(values);
  }

  list(sources: readonly Source[]): SegmentBody["lists"][string] {
    const writer = this.newWriter();
    for (const source of sources) this.write(source, writer);
    return { items: sources.length, columns: writer.finish() };
  }
}

interface OpenRow {
  key: string | number;
  from: number;
  writer: ColumnsWriter;
}

/** One table of one segment. A key that misses a tick has gone, and makes a new row if it comes back. */
export class TableWriter<Source> {
  private readonly rows: OpenRow[] = [];
  private readonly latest = new Map<string | number, OpenRow>();

  constructor(private readonly layout: Layout<Source>) {}

  /** `place` counts ticks from the segment's first. */
  write(place: number, key: string | number, source: Source): void {
    let row = this.latest.get(key);
    if (!row || row.from + row.writer.count !== place) {
      row = { key, from: place, writer: this.layout.newWriter() };
      this.rows.push(row);
      this.latest.set(key, row);
    }
    this.layout.write(source, row.writer);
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
