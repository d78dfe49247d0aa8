import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { type FileCommand, runFileCommand } from "../file-command.ts";
import { parseScenarioFile, ScenarioError } from "./parse.ts";
import { runScenario } from "./run.ts";
import { SCENARIO_LIMITS } from "./schema.ts";

const SIM: FileCommand = {
  usage: `Usage: nexusfall sim <scenario.json> [--trace]

Runs a scenario as fast as the machine allows, and prints its summary as a line of JSON.
  --trace   print a line of JSON for each tick first
  --help    show this`,
  takes: "scenario file",
  async run({ path, trace, print }) {
    // One byte past the limit at most, so that an endless file is refused as quickly as a large one.
    const bytes = await buffer(createReadStream(path, { end: SCENARIO_LIMITS.bytes }));
    await print(runScenario(parseScenarioFile(bytes), trace));
  },
  explain: (error, file) => (error instanceof ScenarioError ? `${file}: ${error.message}` : null),
};

export function runSim(args: string[], folder = process.cwd()): Promise<number> {
  return runFileCommand(SIM, args, folder);
}
