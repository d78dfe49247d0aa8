import { runSim } from "./sim-command.ts";

// npm runs a script from the project's root, and keeps the folder where it was typed in INIT_CWD.
process.exitCode = await runSim(process.argv.slice(2), process.env.INIT_CWD);
