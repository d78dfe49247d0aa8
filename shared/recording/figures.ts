import * as z from "zod/mini";

/** Numbers and words by name, such as a class's stats and abilities. */
export interface Figures {
  [name: string]: number | string | boolean | null | string[] | Figures;
}

const MAX_DEPTH = 5;
const MAX_FIGURE = 100_000;

/** In UTF-16 code units. */
export const MAX_NAME_UNITS = 400;

export const nameForm = z.string().check(z.maxLength(MAX_NAME_UNITS));

export function between(least: number, most: number): z.ZodMiniNumber<number> {
  return z.number().check(z.gte(least), z.lte(most));
}

export function wholeUpTo(most: number): z.ZodMiniType<number> {
  return z.int().check(z.gte(0), z.lte(most));
}

/** The length is checked before the entries, so that a huge list is refused without being read. */
export function listOf<Entry>(entry: z.ZodMiniType<Entry>, most: number): z.ZodMiniType<Entry[]> {
  return z.pipe(
    z.custom((value) => Array.isArray(value) && value.length <= most),
    z.array(entry),
  );
}

function nestedUpTo(depth: number): z.ZodMiniType<Figures> {
  const plain = [between(-MAX_FIGURE, MAX_FIGURE), nameForm, z.boolean(), z.null(), listOf(nameForm, 64)];
  return z.record(z.string(), z.union(depth > 1 ? [...plain, nestedUpTo(depth - 1)] : plain));
}
export const figuresForm = nestedUpTo(MAX_DEPTH);

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `base`, with these figures in place of its own. One that was added since they were recorded stays as it is. */
export function overlay<Base extends object>(base: Base, figures: object): Base {
  const result = { ...base } as Record<string, unknown>;
  for (const [name, figure] of Object.entries(figures))
    result[name] = isGroup(figure) && isGroup(result[name]) ? overlay(result[name], figure) : figure;
  return result as Base;
}

/** What to lay over `base` to get `changed`. */
export function changesTo(base: object, changed: object): Figures {
  const changes: Figures = {};
  for (const [name, figure] of Object.entries(changed)) {
    const old: unknown = Reflect.get(base, name);
    if (JSON.stringify(figure) === JSON.stringify(old)) continue;
    changes[name] = isGroup(figure) && isGroup(old) ? changesTo(old, figure) : figure;
  }
  return changes;
}
