// The boss's smoothness and aim, from traces. The figures are the same on every machine.
import { BOSS_STAGES } from "@nexusfall/shared/content/bosses/boss-kind";
import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { length } from "@nexusfall/shared/math/vec";
import { patternNamesOf } from "../../server/sim/bosses/definitions.ts";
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

printTable(`The dragon's orbit and charges, over ${SEEDS.length} runs of ${SECONDS} s a row`, [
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

printTable(
  `Every part of each boss, in all its patterns and stages, against each hero for ${SECONDS / 2} s`,
  ["Boss", "Hz", "Peak u/s² in a charge (600)", "Elsewhere (90)", "Targets"],
);
for (const kind of BOSS_NAMES) {
  for (const tickRate of TICK_RATES) {
    const peaks = BOSS_STAGES.flatMap((stage) =>
      Object.values(HEROES).map((script) => {
        const world = duel({
          tickRate,
          arena: {},
          heroes: [{ team: "blue", x: 44, y: 27, invulnerable: true }],
          nexuses: [{ team: "blue", x: 30, y: 27, invulnerable: true }],
          units: [{ team: "blue", x: 52, y: 20, hold: true, invulnerable: true }],
          boss: { kind, x: 54, y: 30, stage, patterns: patternNamesOf(kind) },
        });
        return peakAccelerations(play(world, SECONDS / 2, script(stage)));
      }),
    );
    const charge = Math.max(...peaks.map(({ charge }) => charge));
    const elsewhere = Math.max(...peaks.map(({ elsewhere }) => elsewhere));
    printRow([
      kind,
      tickRate,
      charge.toFixed(0),
      elsewhere.toFixed(0),
      verdict(charge <= 600 && elsewhere <= 90),
    ]);
  }
}
