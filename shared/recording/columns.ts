// A column is a list with an entry for each tick of a row, or for each item of a list. After the first, an entry of 0
// means no change, and the list stops at its last change. Numbers are whole, and each is added to those before.
import * as z from "zod/mini";
import { clamp } from "../math/scalar.ts";
import { RecordingError } from "./fault.ts";
import { figuresForm, listOf, nameForm } from "./figures.ts";
import { type Column, type Columns, isMeasure, type Measure, type ValuesOf } from "./tables.ts";

export type StoredColumns = Record<string, unknown[]>;

const FORMS = { name: nameForm, flag: z.boolean(), names: listOf(nameForm, 255), figures: figuresForm };

/** Takes a run of values for each column, one at a time. Lists and figures count as changed if they are new objects. */
export class ColumnsWriter {
  /** The ticks or items that are done. */
  count = 0;
  private readonly numbers: number[];
  private readonly others: unknown[] = [];
  private readonly entries: unknown[][];

  constructor(
    private readonly names: readonly string[],
    /** 0 for a column that is not of numbers. */
    private readonly scales: readonly number[],
  ) {
    this.numbers = names.map(() => 0);
    this.entries = names.map(() => []);
  }

  /** A column that is not set before `count` goes up keeps its value. */
  set(column: number, value: unknown): void {
    const { numbers, others } = this;
    const scale = this.scales[column];
    if (scale > 0) {
      const steps = Math.round((value as number) * scale) || 0;
      if (steps !== numbers[column]) this.change(column, steps - numbers[column]);
      numbers[column] = steps;
    } else if (value !== others[column]) {
      this.change(column, value);
      others[column] = value;
    }
  }

  finish(): StoredColumns {
    const stored: StoredColumns = {};
    this.entries.forEach((entries, column) => {
      if (entries.length > 0) stored[this.names[column]] = entries;
    });
    return stored;
  }

  private change(column: number, entry: unknown): void {
    const entries = this.entries[column];
    while (entries.length < this.count) entries.push(0);
    entries.push(entry);
  }
}

/** Gives the values at any place in these columns. One that the file lacks is 0 or empty, and one that is new is ignored. */
export function readColumns<Of extends Columns>(
  columns: Of,
  stored: StoredColumns,
  scales: Record<string, number> = {},
): (place: number) => ValuesOf<Of> {
  const runs = Object.entries(columns).map(([name, column]) => {
    const entries = stored[name]?.length ? stored[name] : [0];
    const run = isMeasure(column)
      ? sums(entries, column, scales[name] ?? 1, name)
      : replacements(entries, column, name);
    return { name, run };
  });
  return (place) => {
    const values: Record<string, unknown> = {};
    for (const { name, run } of runs) values[name] = run[Math.min(place, run.length - 1)];
    return values as ValuesOf<Of>;
  };
}

function sums(entries: unknown[], { least, most }: Measure, scale: number, name: string): number[] {
  let steps = 0;
  return entries.map((entry) => {
    if (!Number.isSafeInteger(entry)) throw badEntry(name);
    steps += entry as number;
    return clamp(steps / scale, least, most);
  });
}

function replacements(entries: unknown[], blank: Exclude<Column, Measure>, name: string): unknown[] {
  const form = formOf(blank);
  let value: unknown = blank;
  return entries.map((entry) => {
    if (entry === 0) return value;
    const { data, error } = form.safeParse(entry);
    if (error) throw badEntry(name);
    value = data;
    return value;
  });
}

function formOf(blank: Exclude<Column, Measure>): z.ZodMiniType {
  if (typeof blank === "object") return Array.isArray(blank) ? FORMS.names : FORMS.figures;
  return typeof blank === "string" ? FORMS.name : FORMS.flag;
}

function badEntry(name: string): RecordingError {
  return new RecordingError("damaged", `a segment has a bad ${name}`);
}
