type Cells = (string | number)[];

export function printRow(cells: Cells): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHead(head: string[]): void {
  printRow(head);
  printRow(head.map(() => "---"));
}

/** In Markdown. More rows may follow by `printRow`. */
export function printTable(title: string, head: string[], rows: Cells[] = []): void {
  console.log(`\n### ${title}\n`);
  printHead(head);
  for (const cells of rows) printRow(cells);
}

export function verdict(met: boolean): string {
  return met ? "met" : "MISSED";
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
