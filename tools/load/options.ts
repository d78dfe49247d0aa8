import { parseArgs } from "node:util";
import { z } from "zod";

export function amount(least: number, most: number): z.ZodType<number> {
  const error = `must be a number from ${least} to ${most}`;
  return z.coerce.number(error).min(least, error).max(most, error);
}

export function whole(least: number, most: number): z.ZodType<number> {
  return amount(least, most).refine(Number.isInteger, "must be a whole number");
}

/** The command line's options. Ends the process after `--help`, or on a mistake. */
export function readOptions<Format extends z.ZodObject>(format: Format, help: string): z.infer<Format> {
  const options = Object.fromEntries(
    Object.keys(format.shape).map((name) => [name, { type: "string" as const }]),
  );
  try {
    const { values } = parseArgs({ options: { ...options, help: { type: "boolean", short: "h" } } });
    if (!values.help) return format.parse(values);
    console.log(help);
    process.exit(0);
  } catch (error) {
    const mistakes =
      error instanceof z.ZodError
        ? error.issues.map(({ path, message }) => `--${String(path[0])} ${message}.`)
        : [(error as Error).message];
    console.error([...mistakes, "See --help."].join("\n"));
    process.exit(2);
  }
}

/** Ends the process, and so its server, if it is still running after this long. */
export function giveUpAfter(seconds: number): void {
  setTimeout(() => {
    console.error(`Gave up after ${seconds} s: the server stopped answering.`);
    process.exit(1);
  }, seconds * 1000).unref();
}
