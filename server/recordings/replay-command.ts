import { RecordingError } from "@nexusfall/shared/recording/fault";
import { type FileCommand, runFileCommand } from "../file-command.ts";
import { readingFile } from "./read-file.ts";
import { replayLines } from "./replay-lines.ts";

const REPLAY: FileCommand = {
  usage: `Usage: nexusfall replay <file.nexusfall> [--trace]

Checks a recording, and prints its summary as a line of JSON.
  --trace   print a line of JSON for each frame first
  --help    show this`,
  takes: "recording",
  run({ file, path, trace, print }) {
    const warn = (fault: RecordingError): void => console.error(REPLAY.explain(fault, file));
    return readingFile(path, (read, size) => print(replayLines(read, size, trace, warn)));
  },
  explain: (error, file) => (error instanceof RecordingError ? `${file} ${error.message}.` : null),
};

export function runReplay(args: string[], folder = process.cwd()): Promise<number> {
  return runFileCommand(REPLAY, args, folder);
}
