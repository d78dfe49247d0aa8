/** The paths of the lines of `original` that `translation` lacks, leaves empty or gives in another form. */
export function missingLines(original: unknown, translation: unknown, path = ""): string[] {
  if (typeof translation !== typeof original || !translation) return [path];
  if (typeof original !== "object") return [];
  return Object.entries(original as object).flatMap(([key, line]) =>
    missingLines(line, Reflect.get(translation as object, key), path ? `${path}.${key}` : key),
  );
}
