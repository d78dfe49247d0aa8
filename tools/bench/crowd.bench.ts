// The crowd's quality and speed beside its peers. `--quality` or `--speed` runs that half alone.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Random } from "@nexusfall/shared/math/random";
import { mean } from "../report/statistics.ts";
import { printRow, printTable, verdict } from "../report/table.ts";
import { type Contender, nexusfall, type Run } from "./crowd/contender.ts";
import { detourCrowd } from "./crowd/peers/detour.ts";
import { literal } from "./crowd/peers/literal.ts";
import { yuka } from "./crowd/peers/yuka.ts";
import { published } from "./crowd/published.ts";
import { CHALLENGES, type Challenge, meets } from "./crowd/quality.ts";
import { realMatch } from "./crowd/real-match.ts";
import { Recording } from "./crowd/recording.ts";
import { clashOf, endlessBattle, timeSideBySide } from "./crowd/speed.ts";

/** Not the seed that the crowd was tuned on, nor the one that its tests use. */
const UNTUNED_SEED = 4096;
/** The literal version gets only this much of the clash, which would otherwise take it over a minute. */
const SLOW_CLASH_SECONDS = 5;

/** Heroes with late builds may cost this many times as much. */
const LATE_ALLOWANCE = 1.1;

const ours = nexusfall();
const RIVALS = [nexusfall("basic"), nexusfall("flocking"), detourCrowd, yuka, literal];

function figure(value: number): string {
  return Number.isFinite(value) ? String(Number(value.toFixed(2))) : "never";
}

function rivalFigures(rival: Contender, { example, targets }: Challenge): string[] {
  if (example.walls.length > 0 && !rival.findsPaths) return targets.map(() => "no paths");
  if (!rival.mixesSizes && new Set(example.units.map(({ kind }) => kind)).size > 1)
    return targets.map(() => "one size");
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
  const [war, lateWar] = [false, true].map((late) => realMatch("war", { late }));
  const [legion, lateLegion] = [false, true].map((late) => realMatch("legion", { late, encoded: true }));
  let oldestField = 0;
  for (const match of [war, lateWar, legion, lateLegion]) {
    match.giveOrders = () => {
      oldestField = Math.max(oldestField, match.round.world.crowd.fieldAge);
    };
  }
  /** Each with the least that Detour's time over its own should be. */
  const workloads: [string, Run, number?][] = [
    ["Detour on clash-4000.json, its update alone", detourCrowd.start(clash)],
    ["clash-4000.json", ours.start(clash), 15],
    ["crush.json", ours.start(published("crush"))],
    ["A war kept full: mixed kinds, walls, deaths and spawns", endlessBattle("war"), 10],
    ["A real war, with its bots", war, 10],
    ["The same, with ten upgrades a hero", lateWar, 10 / LATE_ALLOWANCE],
    ["A real legion, with its bots and the room's encoding", legion, 1 / 0.7],
    ["The same, with ten upgrades a hero", lateLegion, 1 / 0.7 / LATE_ALLOWANCE],
  ];
  const timings = timeSideBySide(
    workloads.map(([, run]) => run),
    600,
    // Long turns, since the first tick of each finds the caches cold.
    150,
  );
  const [detour] = timings;
  printTable(
    "The whole tick, in one run",
    [
      "Workload",
      "Units",
      "Mean, ms",
      "p99, ms",
      "Detour's time over this",
      "Target",
      "p99 within twice the mean",
    ],
    workloads.map(([name, , target], index) => {
      const { mean: time, p99, units } = timings[index];
      const ratio = detour.mean / time;
      const outcome = target ? `${figure(target)}: ${verdict(ratio >= target)}` : "";
      return [name, units, figure(time), figure(p99), figure(ratio), outcome, verdict(p99 <= 2 * time)];
    }),
  );
  console.log(`\nThe oldest flow field in the real matches: ${figure(oldestField)} s`);
  const [seeking] = timeSideBySide([yuka.start(clash)], 150);
  const [casting] = timeSideBySide([literal.start(clash)], 3);
  printTable(
    "Slower peers, on clash-4000.json",
    ["Crowd", "ms a tick"],
    [
      ["yuka, the first 150 ticks", figure(seeking.mean)],
      ["Literal, on matter-js, the first 3 ticks", figure(casting.mean)],
    ],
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
  const walkers = [small, large].map(({ run }) => {
    const counts: number[] = [];
    run.giveOrders = () => counts.push(run.walkers?.() ?? NaN);
    return counts;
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
  console.log(`\nWalking, on average: ${walkers.map((counts) => Math.round(mean(counts))).join(" and ")}`);
}

const half = process.argv[2];
if (half !== "--quality") {
  // Warms the compiler on every kind of work.
  timeSideBySide(
    [endlessBattle("war"), ...["clash-4000", "crush"].map((name) => ours.start(published(name)))],
    600,
  );
  printScaling();
  printPeerSpeed();
}
if (half !== "--speed") printQuality();
