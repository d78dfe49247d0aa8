// Prints the table of equal-cost battles in docs/armies.md.
import { UNIT_KINDS, type UnitKindName } from "@nexusfall/shared/content/units";
import { duel } from "../../server/sim/armies/testing/duel.ts";
import { sum } from "../report/statistics.ts";
import { printHead, printRow } from "../report/table.ts";

const SEEDS = [1, 2, 3];
const NAMES = UNIT_KINDS.map(({ name }) => name);

/** The first kind's margins over the second, from both sides. */
function margins(own: UnitKindName, other: UnitKindName): number[] {
  return SEEDS.flatMap((seed) => [duel([own, other], seed), -duel([other, own], seed)]);
}

function describe(results: number[]): string {
  const percent = Math.round((100 * sum(results)) / results.length);
  const wins = results.filter((margin) => margin > 0).length;
  return `${wins} (${percent > 0 ? "+" : ""}${percent}%)`;
}

const cells = NAMES.map(() => NAMES.map(() => ""));
for (let row = 0; row < NAMES.length; row++) {
  for (let column = row + 1; column < NAMES.length; column++) {
    const results = margins(NAMES[row], NAMES[column]);
    cells[row][column] = describe(results);
    cells[column][row] = describe(results.map((margin) => -margin));
  }
}

console.log(`The row's wins in ${2 * SEEDS.length} battles, and its mean margin of health left.\n`);
printHead(["", ...NAMES]);
for (const [row, name] of NAMES.entries()) printRow([name, ...cells[row]]);
