/** Sorts what `import.meta.glob` found in a folder by the content that each file is named after. */
export function fileForEach<Name extends string, Art>(
  names: readonly Name[],
  folder: string,
  files: Record<string, Art>,
): Record<Name, Art> {
  const entries = names.map((name) => {
    const art = files[`./${folder}/${name}.ts`];
    if (!art) throw new Error(`The ${name} has no look. Write client/render/art/${folder}/${name}.ts.`);
    return [name, art];
  });
  return Object.fromEntries(entries);
}
