import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap, parseArgs } from "node:util";
import { parseScenarioFile, ScenarioError } from "./parse.ts";
import { runScenario } from "./run.ts";
import { SCENARIO_LIMITS } from "./schema.ts";

const USAGE = `Usage: nexusfall sim <scenario.json> [--trace]

Runs a scenario as fast as the machine allows, and prints its summary as a line of JSON.
  --trace   print a line of JSON for each tick first
  --help    show this`;

const OPTIONS = { trace: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;

/** The `sim` command. A relative path starts from `folder`. Resolves to the exit status. */
export async function runSim(args: string[], folder = process.cwd()): Promise<number> {
  let file = "";
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    if (values.help) return finish(0, USAGE);
    if (positionals.length !== 1) return finish(1, `Name one scenario file.\n\n${USAGE}`);
    file = positionals[0];
    const scenario = parseScenarioFile(await readBytes(resolve(folder, file)));
    await pipeline(runScenario(scenario, values.trace ?? false), process.stdout, { end: false });
    return 0;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    // The reader has all that it wanted, as in `| head`.
    if (code === "EPIPE") return 0;
    if (code.startsWith("ERR_PARSE_ARGS")) return finish(1, `${message}\n\n${USAGE}`);
    if (error instanceof ScenarioError) return finish(1, `${file}: ${message}`);
    throw error;
  }
}

function finish(status: number, message: string): number {
  (status === 0 ? console.log : console.error)(message);
  return status;
}

/** Reads one byte past the limit at most, so that an endless file is refused as quickly as a large one. */
function readBytes(path: string): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: SCENARIO_LIMITS.bytes })).catch((error) => {
    throw new ScenarioError(`cannot be read: ${getSystemErrorMap().get(error.errno)?.[1] ?? error.message}`);
  });
}
