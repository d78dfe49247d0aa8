// Bytes to each client over whole matches, beside a `MapSchema` of the same units, and the codec's cost.

import {
  DEFAULT_SETUP,
  type MatchSetup,
  type SizeName,
  TICK_RATE,
  UNIT_LIMITS,
} from "@nexusfall/shared/content/match";
import { CrowdDecoder } from "@nexusfall/shared/protocol/crowd-codec/decoder";
import { CrowdEncoder } from "@nexusfall/shared/protocol/crowd-codec/encoder";
import { TICKS_PER_CROWD_FRAME } from "@nexusfall/shared/protocol/world-state";
import { Round } from "../../server/rooms/round.ts";
import { mean, median } from "../report/statistics.ts";
import { printRow, printTable, verdict } from "../report/table.ts";
import { measureTraffic, type Second } from "./wire-match.ts";

const SEED = 11;
const MATCHES: Partial<MatchSetup>[] = [
  { size: "war", mode: "raid", arena: "causeway" },
  { size: "war", mode: "versus", arena: "caldera" },
];
const PEAK_SECONDS = 5;
const TARGET = { bytes: 40_000, ratio: 8, error: 0.125 };

function meanOf(seconds: Second[]): Second {
  const of = (field: keyof Second): number => mean(seconds.map((second) => second[field]));
  return {
    units: of("units"),
    everything: of("everything"),
    crowd: of("crowd"),
    mapSchema: of("mapSchema"),
  };
}

function busiestOf(seconds: Second[]): Second {
  const windows = seconds
    .slice(PEAK_SECONDS - 1)
    .map((_, first) => meanOf(seconds.slice(first, first + PEAK_SECONDS)));
  return windows.reduce((most, window) => (window.everything > most.everything ? window : most));
}

function ratioOf({ mapSchema, everything }: Second): number {
  return mapSchema / everything;
}

function kilo(bytes: number): string {
  return (bytes / 1000).toFixed(1);
}

function compareBytes(): void {
  printTable("kB/s to each client, with 8 players", [
    "Match",
    "Over",
    "Units",
    "Crowd",
    "Everything",
    "`MapSchema`, units alone",
    "Times fewer",
  ]);
  const measured = MATCHES.map((setup) => {
    const traffic = measureTraffic({ ...DEFAULT_SETUP, ...setup }, SEED);
    const [peak, whole] = [busiestOf(traffic.seconds), meanOf(traffic.seconds)];
    for (const span of [peak, whole]) {
      const over = span === peak ? `its busiest ${PEAK_SECONDS} s` : `all ${traffic.seconds.length} s`;
      const bytes = [span.crowd, span.everything, span.mapSchema].map(kilo);
      printRow([
        Object.values(setup).join(", "),
        over,
        span.units.toFixed(0),
        ...bytes,
        ratioOf(span).toFixed(1),
      ]);
    }
    return { ...traffic, peak, whole };
  });
  const bytes = Math.max(...measured.map(({ peak }) => peak.everything));
  const ratio = Math.min(...measured.flatMap(({ peak, whole }) => [ratioOf(peak), ratioOf(whole)]));
  const error = Math.max(...measured.map(({ worstError }) => worstError));
  printTable(
    "The worst of these",
    ["", "Result", "Target", ""],
    [
      [
        "A war at its peak, kB/s",
        kilo(bytes),
        `at most ${TARGET.bytes / 1000}`,
        verdict(bytes <= TARGET.bytes),
      ],
      [
        "A war, times fewer bytes",
        ratio.toFixed(1),
        `at least ${TARGET.ratio}`,
        verdict(ratio >= TARGET.ratio),
      ],
      [
        "Decoded position's error for early, late and returning clients, u",
        error.toFixed(4),
        `at most ${TARGET.error}`,
        verdict(error <= TARGET.error),
      ],
      ["Keyframe, kB", kilo(Math.max(...measured.map(({ largestKeyframe }) => largestKeyframe))), "", ""],
    ],
  );
}

/** Over a match's first minute. Medians, which a busy machine disturbs least. */
function timeCodec(size: SizeName): string[] {
  const round = new Round({ ...DEFAULT_SETUP, size }, SEED);
  const { world } = round;
  const [encoder, decoder] = [new CrowdEncoder(UNIT_LIMITS[size]), new CrowdDecoder()];
  const [units, encoding, decoding]: number[][] = [[], [], []];
  while (world.tick < 60 * TICK_RATE) {
    for (let tick = 0; tick < TICKS_PER_CROWD_FRAME; tick++) round.step(new Map());
    const began = performance.now();
    const frame = encoder.encode(world.units);
    const encoded = performance.now();
    decoder.apply(frame);
    decoding.push(performance.now() - encoded);
    encoding.push(encoded - began);
    units.push(world.crowd.alive[0] + world.crowd.alive[1]);
  }
  return [size, `${median(units)}`, median(encoding).toFixed(3), median(decoding).toFixed(3)];
}

compareBytes();
printTable(
  "One frame of the crowd",
  ["Size", "Units", "Encode, ms", "Decode, ms"],
  [timeCodec("battle"), timeCodec("war")],
);
