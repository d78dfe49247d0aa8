// The size of whole matches' recordings. `--battle`, `--war` and `--legion` choose among them.
import { DEFAULT_SETUP, type MatchSetup } from "@nexusfall/shared/content/match";
import { RecordedRound } from "../../server/recordings/testing/recorded-round.ts";
import { megabytes, printRow, printTable, verdict } from "../report/table.ts";
import { seatLateHeroes } from "./late-heroes.ts";
import { isAsked } from "./recordings/common.ts";

const MAX_BATTLE_BYTES_A_SECOND = 10_000;
const SEED = 1;

const MATCHES: Partial<MatchSetup>[] = [
  { size: "battle", mode: "raid", arena: "causeway", boss: "dragon" },
  { size: "battle", mode: "raid", arena: "riverlands", boss: "wyrm" },
  { size: "battle", mode: "versus", arena: "citadel", boss: "colossus" },
  { size: "battle", mode: "siege", arena: "caldera" },
  { size: "war", mode: "raid", arena: "causeway" },
  { size: "war", mode: "versus", arena: "caldera" },
  { size: "legion", mode: "versus", arena: "causeway" },
];

printTable("Whole matches, with eight heroes of level 10 or more", [
  "Match",
  "Seconds",
  "File",
  "kB a second",
  "",
]);
for (const match of MATCHES.filter(({ size = "" }) => isAsked(size))) {
  const round = new RecordedRound({ ...DEFAULT_SETUP, ...match }, SEED);
  seatLateHeroes(round.round);
  while (!round.isOver) round.step();
  const [{ length }, seconds] = [await round.file(), round.state.time];
  printRow([
    [match.size, match.mode, match.arena].join(", "),
    seconds.toFixed(0),
    megabytes(length),
    (length / seconds / 1000).toFixed(1),
    match.size === "battle" ? verdict(length / seconds <= MAX_BATTLE_BYTES_A_SECOND) : "",
  ]);
}
