#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { version } from "../package.json";
import { serve } from "./host/serve-command.ts";
import { SettingsError } from "./host/settings.ts";
import { LAB_WORKER_COMMAND } from "./rooms/lab/lab-process.ts";

const HELP = `Usage:
  nexusfall                Serve the game, on port 2567 or on PORT
  nexusfall sim <file>     Run a scenario without a browser (see nexusfall sim --help)
  nexusfall replay <file>  Read a recording without a browser (see nexusfall replay --help)
  nexusfall --version
  nexusfall --help

Settings come from the environment, then from a .env file in the current folder.
They are listed in docs/hosting.md.`;

const [command, ...rest] = process.argv.slice(2);
switch (command) {
  case undefined:
    await serve(fileURLToPath(new URL("client", import.meta.url))).catch((error) => {
      if (!(error instanceof SettingsError)) throw error;
      console.error(error.message);
      process.exit(2);
    });
    break;
  case "sim":
    process.exitCode = await (await import("./scenario/sim-command.ts")).runSim(rest);
    break;
  case "replay":
    process.exitCode = await (await import("./recordings/replay-command.ts")).runReplay(rest);
    break;
  case LAB_WORKER_COMMAND:
    (await import("./rooms/lab/lab-worker.ts")).runLabWorker();
    break;
  case "--version":
  case "-v":
    console.log(version);
    break;
  case "--help":
  case "-h":
    console.log(HELP);
    break;
  default:
    console.error(`nexusfall does not know ${JSON.stringify(command)}.\n\n${HELP}`);
    process.exitCode = 2;
}
