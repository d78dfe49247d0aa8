import { resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap, parseArgs } from "node:util";

const OPTIONS = { trace: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;

/** One run of a command. `file` is as it was typed. */
interface FileJob {
  file: string;
  path: string;
  trace: boolean;
  print(lines: Iterable<string> | AsyncIterable<string>): Promise<void>;
}

/** A command that reads one file, and prints lines of JSON. */
export interface FileCommand {
  usage: string;
  /** What the file is, as in "Name one recording." */
  takes: string;
  run(job: FileJob): Promise<void>;
  /** The message for an error that is the file's fault, or else null. */
  explain(error: unknown, file: string): string | null;
}

/** A relative path starts from `folder`. Resolves to the exit status. */
export async function runFileCommand(command: FileCommand, args: string[], folder: string): Promise<number> {
  const { usage, takes } = command;
  let file = "";
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    if (values.help) return finish(0, usage);
    if (positionals.length !== 1) return finish(1, `Name one ${takes}.\n\n${usage}`);
    [file] = positionals;
    await command.run({
      file,
      path: resolve(folder, file),
      trace: values.trace ?? false,
      print: (lines) => pipeline(lines, process.stdout, { end: false }),
    });
    return 0;
  } catch (error) {
    const { code = "", errno, syscall, message } = error as NodeJS.ErrnoException;
    const explanation = command.explain(error, file);
    if (explanation) return finish(1, explanation);
    // The reader has all that it wanted, as in `| head`.
    if (code === "EPIPE") return 0;
    if (code.startsWith("ERR_PARSE_ARGS")) return finish(1, `${message}\n\n${usage}`);
    if (!errno) throw error;
    const failure = syscall === "write" ? "The output cannot be written" : `${file}: cannot be read`;
    return finish(1, `${failure}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`);
  }
}

function finish(status: number, message: string): number {
  (status === 0 ? console.log : console.error)(message);
  return status;
}
