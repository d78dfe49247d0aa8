// The crowd's quality and speed beside its peers. `quality` or `speed` as an argument runs that half alone.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Random } from "@nexusfall/shared/math/random";
import { printRow, printTable, verdict } from "../report/table.ts";
import { type Contender, nexusfall, type Run } from "./crowd/contender.ts";
import { detourCrowd } from "./crowd/peers/detour.ts";
import { literal } from "./crowd/peers/literal.ts";
import { yuka } from "./crowd/peers/yuka.ts";
import { published } from "./crowd/published.ts";
import { CHALLENGES, type Challenge, meets } from "./crowd/quality.ts";
import { Recording } from "./crowd/recording.ts";
import { clashOf, endlessBattle, timeSideBySide } from "./crowd/speed.ts";

/** Not the seed that the crowd was tuned on, nor the one that its tests use. */
const UNTUNED_SEED = 4096;
/** The literal version gets only this much of the clash, which would otherwise take it over a minute. */
const SLOW_CLASH_SECONDS = 5;

const ours = nexusfall();
const RIVALS = [nexusfall("basic"), nexusfall("flocking"), detourCrowd, yuka, literal];

function figure(value: number): string {
  return Number.isFinite(value) ? String(Number(value.toFixed(2))) : "never";
}

function rivalFigures(rival: Contender, { example, targets }: Challenge): string[] {
  if (example.walls.length > 0 && !rival.findsPaths) return targets.map(() => "no paths");
  const isCutShort = rival.isSlow && example.nexuses.length > 1;
  const run = new Recording(rival, isCutShort ? { ...example, seconds: SLOW_CLASH_SECONDS } : example);
  return targets.map(
    ({ measure }) => figure(measure(run)) + (isCutShort ? ` (${SLOW_CLASH_SECONDS} s)` : ""),
  );
}

function printQuality(): void {
  printTable("Crowd quality", [
    "Case",
    "Target",
    "Context",
    "Worst of the random ones",
    "Verdict",
    ...RIVALS.map(({ name }) => name),
  ]);
  for (const challenge of CHALLENGES) {
    const { name, example, trial, count, targets } = challenge;
    const random = new Random(UNTUNED_SEED);
    const results = [example, ...Array.from({ length: count }, () => trial(random))].map((scenario) => {
      const run = new Recording(ours, scenario);
      return targets.map(({ measure }) => measure(run));
    });
    const rivals = RIVALS.map((rival) => rivalFigures(rival, challenge));
    for (const [index, target] of targets.entries()) {
      const [own, ...others] = results.map((values) => values[index]);
      const worst = target.bound === "at most" ? Math.max(...others) : Math.min(...others);
      printRow([
        `${name}: ${target.name}`,
        `${target.bound} ${target.limit}`,
        figure(own),
        `${figure(worst)} of ${count}`,
        verdict(meets(target, own) && meets(target, worst)),
        ...rivals.map((figures) => figures[index]),
      ]);
    }
  }
}

function printPeerSpeed(): void {
  const clash = published("clash-4000");
  const [own, detour] = timeSideBySide(
    [ours, detourCrowd].map((contender) => contender.start(clash)),
    600,
  );
  const [seeking] = timeSideBySide([yuka.start(clash)], 150);
  const [casting] = timeSideBySide([literal.start(clash)], 3);
  const row = (name: string, mean: number): string[] => [name, figure(mean), figure(mean / own.mean)];
  printTable(
    "clash-4000.json",
    ["Crowd", "ms a tick", "Times ours", "Target"],
    [
      [...row("Nexusfall, the whole tick", own.mean), ""],
      [
        ...row("Detour, its update alone", detour.mean),
        `at least 8: ${verdict(detour.mean >= 8 * own.mean)}`,
      ],
      [...row("yuka, the first 150 ticks", seeking.mean), ""],
      [...row("Literal, on matter-js, the first 3 ticks", casting.mean), ""],
    ],
  );
}

function printWorkloads(): void {
  const workloads: [string, number, Run][] = [
    ["clash-4000.json", 4000, ours.start(published("clash-4000"))],
    ["crush.json", 3990, ours.start(published("crush"))],
    ["A war: mixed kinds, walls, deaths and spawns", 4000, endlessBattle("war")],
    ["A battle: the same", 1200, endlessBattle("battle")],
  ];
  const timings = timeSideBySide(
    workloads.map(([, , run]) => run),
    600,
  );
  printTable(
    "The whole tick, by workload",
    ["Workload", "Units", "Mean, ms", "µs a unit", "p99, ms", "p99 within twice the mean"],
    workloads.map(([name, units], index) => {
      const { mean, p99 } = timings[index];
      return [
        name,
        units,
        figure(mean),
        figure((1000 * mean) / units),
        figure(p99),
        verdict(p99 <= 2 * mean),
      ];
    }),
  );
}

function bytesInUse(): number {
  setFlagsFromString("--expose-gc");
  // Buffers are freed a collection late.
  for (let pass = 0; pass < 2; pass++) runInNewContext("gc")();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function printScaling(): void {
  const [small, large] = [4000, 40_000].map((units) => {
    const before = bytesInUse();
    const run = ours.start(clashOf(units));
    timeSideBySide([run], 90);
    return { run, megabytes: (bytesInUse() - before) / 1e6 };
  });
  const [smallTime, largeTime] = timeSideBySide([small.run, large.run], 300);
  const row = (name: string, few: number, many: number): string[] => [
    name,
    figure(few),
    figure(many),
    figure(many / few),
    verdict(many <= 12 * few),
  ];
  printTable(
    "Ten times the units, at the same density",
    ["", "4,000", "40,000", "Ratio", "At most 12"],
    [row("ms a tick", smallTime.mean, largeTime.mean), row("Memory, MB", small.megabytes, large.megabytes)],
  );
}

const half = process.argv[2];
if (half !== "quality") {
  // Warms the compiler on every kind of work.
  timeSideBySide(
    [endlessBattle("battle"), ...["clash-4000", "crush"].map((name) => ours.start(published(name)))],
    300,
  );
  printScaling();
  printWorkloads();
  printPeerSpeed();
}
if (half !== "speed") printQuality();
