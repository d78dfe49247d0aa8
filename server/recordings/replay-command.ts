import { resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap, parseArgs } from "node:util";
import { RecordingError } from "@nexusfall/shared/recording/fault";
import { readingFile } from "./read-file.ts";
import { replayLines } from "./replay-lines.ts";

const USAGE = `Usage: nexusfall replay <file.nexusfall> [--trace]

Checks a recording, and prints its summary as a line of JSON.
  --trace   print a line of JSON for each frame first
  --help    show this`;

const OPTIONS = { trace: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;

/** The `replay` command. A relative path starts from `folder`. Resolves to the exit status. */
export async function runReplay(args: string[], folder = process.cwd()): Promise<number> {
  let file = "";
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    if (values.help) {
      console.log(USAGE);
      return 0;
    }
    if (positionals.length !== 1) return fail(`Name one recording.\n\n${USAGE}`);
    [file] = positionals;
    const warn = ({ message }: RecordingError): void => console.error(`${file} ${message}.`);
    await readingFile(resolve(folder, file), (read, size) =>
      pipeline(replayLines(read, size, values.trace ?? false, warn), process.stdout, { end: false }),
    );
    return 0;
  } catch (error) {
    const { code = "", errno, message } = error as NodeJS.ErrnoException;
    if (error instanceof RecordingError) return fail(`${file} ${message}.`);
    if (code.startsWith("ERR_PARSE_ARGS")) return fail(`${message}\n\n${USAGE}`);
    if (!errno) throw error;
    return code === "EPIPE"
      ? 0
      : fail(`${file} cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
}

function fail(message: string): number {
  console.error(message);
  return 1;
}
