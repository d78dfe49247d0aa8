// The boss's smoothness and aim, from traces. The figures are the same on every machine.
import { length } from "@nexusfall/shared/math/vec";
import {
  type BossLine,
  degreesOffLevel,
  duel,
  HEROES,
  offsetOf,
  peakAccelerations,
  play,
  spans,
  TICK_RATES,
} from "../../server/sim/bosses/testing/duel.ts";
import { printRow, printTable, verdict } from "../report/table.ts";

const SEEDS = [1, 2, 3, 4, 5];
const SECONDS = 120;
/** An orbit is measured from this long after it begins. */
const SETTLING_SECONDS = 4;
const MAX_DEGREES = { still: 12, fleeing: 15, jinking: 15, dashing: Infinity };

function orbitRadii(trace: BossLine[]): number[] {
  return spans(trace, "orbit").flatMap(({ start, lines }) =>
    lines.filter(({ time }) => time > start.time + SETTLING_SECONDS).map((line) => length(offsetOf(line))),
  );
}

printTable(`The boss, over ${SEEDS.length} runs of ${SECONDS} s a row`, [
  "Hero",
  "Hz",
  "Peak u/s² in a charge (600)",
  "Elsewhere (90)",
  "Degrees off level (12 still, 15 running)",
  "Longest staging, s",
  "Orbit radius",
  "Targets",
]);
for (const name of Object.keys(HEROES) as (keyof typeof HEROES)[]) {
  for (const tickRate of TICK_RATES) {
    const traces = SEEDS.map((seed) => play(duel({ tickRate, seed }), SECONDS, HEROES[name](seed)));
    const most = (read: (trace: BossLine[]) => number | number[]): number =>
      Math.max(...traces.flatMap(read));
    const charge = most((trace) => peakAccelerations(trace).charge);
    const elsewhere = most((trace) => peakAccelerations(trace).elsewhere);
    const degrees = most((trace) => spans(trace, "charge").map(({ start }) => degreesOffLevel(start)));
    const staging = most((trace) => spans(trace, "stage").map(({ seconds }) => seconds));
    const radii = traces.flatMap(orbitRadii);
    printRow([
      name,
      tickRate,
      charge.toFixed(0),
      elsewhere.toFixed(0),
      degrees.toFixed(1),
      staging.toFixed(2),
      `${Math.min(...radii).toFixed(2)} to ${Math.max(...radii).toFixed(2)}`,
      verdict(charge <= 600 && elsewhere <= 90 && degrees <= MAX_DEGREES[name]),
    ]);
  }
}
