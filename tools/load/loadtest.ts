import { setTimeout as sleep } from "node:timers/promises";
import { MODE_NAMES, SEATS, SIZE_NAMES } from "@nexusfall/shared/content/match";
import { z } from "zod";
import { percent, printTable } from "../report/table.ts";
import { Load, receptionOf } from "./load.ts";
import { giveUpAfter, readOptions, whole } from "./options.ts";
import { ServerUnderTest } from "./server-under-test.ts";

const HELP = `Usage: npm run loadtest -- [options]

Fills private matches with real clients that play and watch, and reports what they received.

  --matches <n>      matches to open (default 4)
  --players <n>      players in each, 0 to ${SEATS} (default ${SEATS})
  --spectators <n>   spectators in each (default 4)
  --size <name>      ${SIZE_NAMES.join(", ")} (default battle)
  --mode <name>      ${MODE_NAMES.join(", ")} (default raid)
  --seconds <n>      how long to measure, up to 3600 (default 20)
  --url <address>    a server of your own to test, such as http://localhost:2567. Its limits for one
                     address apply. Without this, a fresh build is started on loopback with no limits.

With PROFILE_DIR set, a server that this starts leaves a CPU profile in that folder.
The exit status is 1 if any client was refused, cut off or sent a crowd that did not decode.`;

/** Seconds that building, joining and leaving may take. */
const GRACE = 120;

const { matches, players, spectators, size, mode, seconds, url } = readOptions(
  z
    .object({
      matches: whole(1, 200).default(4),
      players: whole(0, SEATS).default(SEATS),
      spectators: whole(0, 2000).default(4),
      size: z.enum(SIZE_NAMES, `must be one of ${SIZE_NAMES.join(", ")}`).default("battle"),
      mode: z.enum(MODE_NAMES, `must be one of ${MODE_NAMES.join(", ")}`).default("raid"),
      seconds: whole(1, 3600).default(20),
      url: z.url({ protocol: /^https?$/, error: "must look like http://localhost:2567" }).optional(),
    })
    .refine((given) => given.players + given.spectators > 0, {
      path: ["spectators"],
      error: "must be at least 1 when there are no players",
    }),
  HELP,
);

async function measure(load: Load, server?: ServerUnderTest): Promise<void> {
  for (let match = 0; match < matches; match++)
    await load.addMatch({ setup: { size, mode }, players, spectators });
  const before = await server?.read();
  const reception = await receptionOf(load.visitors, () => sleep(seconds * 1000));
  const span = before && (await server?.read())?.since(before);
  const rows = [
    ["Patches a second, each client", reception.patchesASecond.toFixed(1)],
    ["kB/s of patches, each client", (reception.bytesASecond / 1000).toFixed(1)],
    ["Longest wait for a patch", `${reception.longestWaitMs.toFixed(0)} ms`],
  ];
  if (span) {
    rows.push(
      ["Units in a match", span.units.toFixed(0)],
      ["Ticks a second", span.tickRate.toFixed(1)],
      ["Mean tick", `${span.tickMs.toFixed(2)} ms`],
      ["Ticks on time", percent(span.onTime)],
      ["Server CPU, of one core", percent(span.cores)],
    );
  }
  const title = `${matches} x ${size} ${mode}, each with ${players} players and ${spectators} spectators, for ${seconds} s`;
  printTable(title, ["", "Result"], rows);
}

giveUpAfter(seconds + GRACE);
const target = url ?? (await ServerUnderTest.start());
const server = typeof target === "string" ? undefined : target;
const load = new Load(typeof target === "string" ? target : target.url);
try {
  await measure(load, server);
} catch (error) {
  console.error(`The load test failed: ${(error as Error).message}`);
  process.exitCode = 1;
}
await load.finish();
await server?.stop();
// After a refusal, clients that were still joining would keep the process alive.
process.exit();
