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
import { CrowdPlayback } from "../../client/net/crowd-playback.ts";
import { Round } from "../../server/rooms/round.ts";
import { mean, median } from "../report/statistics.ts";
import { printRow, printTable, verdict } from "../report/table.ts";
import { measureTraffic, type Second } from "./wire-match.ts";

const SEED = 11;
const MATCHES: (Partial<MatchSetup> & { late?: boolean })[] = [
  { size: "war", mode: "raid", arena: "causeway" },
  { size: "war", mode: "versus", arena: "caldera" },
  { size: "battle", mode: "raid", arena: "causeway", late: true },
  { size: "war", mode: "raid", arena: "causeway", late: true },
  { size: "war", mode: "versus", arena: "caldera", late: true },
  { size: "legion", mode: "versus", arena: "causeway", late: true },
];
const PEAK_SECONDS = 5;
const TARGET = { ratio: 8, error: 0.125 };
/** In a war, late heroes may add a tenth. */
const PEAKS = [
  { size: "war", late: false, bytes: 25_000 },
  { size: "war", late: true, bytes: 27_500 },
  { size: "legion", late: true, bytes: 100_000 },
] as const;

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
  const measured = MATCHES.map(({ late = false, ...setup }) => {
    const traffic = measureTraffic({ ...DEFAULT_SETUP, ...setup }, SEED, late);
    const [peak, whole] = [busiestOf(traffic.seconds), meanOf(traffic.seconds)];
    for (const span of [peak, whole]) {
      const over = span === peak ? `its busiest ${PEAK_SECONDS} s` : `all ${traffic.seconds.length} s`;
      const usual = span.mapSchema > 0 ? [kilo(span.mapSchema), ratioOf(span).toFixed(1)] : ["", ""];
      printRow([
        [...Object.values(setup), ...(late ? ["late heroes"] : [])].join(", "),
        over,
        span.units.toFixed(0),
        kilo(span.crowd),
        kilo(span.everything),
        ...usual,
      ]);
    }
    return { ...traffic, size: setup.size, late, peak, whole };
  });
  const ofSize = (size: SizeName, late: boolean): typeof measured =>
    measured.filter((match) => match.size === size && match.late === late);
  const ratio = Math.min(
    ...ofSize("war", true).flatMap(({ peak, whole }) => [ratioOf(peak), ratioOf(whole)]),
  );
  const error = Math.max(...measured.map(({ worstError }) => worstError));
  printTable(
    "The worst of these",
    ["", "Result", "Target", ""],
    [
      ...PEAKS.flatMap(({ size, late, bytes: allowed }) => {
        const name = `A ${size}${late ? " with late heroes" : ""}`;
        const bytes = Math.max(...ofSize(size, late).map(({ peak }) => peak.everything));
        const keyframe = Math.max(...ofSize(size, late).map(({ largestKeyframe }) => largestKeyframe));
        return [
          [`${name}: its peak, kB/s`, kilo(bytes), `at most ${allowed / 1000}`, verdict(bytes <= allowed)],
          [`${name}: a keyframe, kB`, kilo(keyframe), "", ""],
        ];
      }),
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
    ],
  );
}

/** Over a match's first minute. Medians, which a busy machine disturbs least. */
function timeCodec(size: SizeName): string[] {
  const round = new Round({ ...DEFAULT_SETUP, size }, SEED);
  const { world } = round;
  const [encoder, decoder] = [new CrowdEncoder(UNIT_LIMITS[size]), new CrowdDecoder()];
  const playback = new CrowdPlayback();
  const [units, encoding, pieces, decoding, drawing]: number[][] = [[], [], [], [], []];
  while (world.tick < 60 * TICK_RATE) {
    for (let tick = 0; tick < TICKS_PER_CROWD_FRAME; tick++) round.step(new Map());
    const frame = timed(encoding, () => encoder.encode(world.units));
    if (world.tick % TICK_RATE === 0) timed(pieces, () => encoder.keyframe()[0]());
    timed(decoding, () => decoder.apply(frame) && playback.add(world.tick, decoder.units));
    timed(drawing, () => playback.at(world.tick - 1));
    units.push(world.crowd.alive[0] + world.crowd.alive[1]);
  }
  return [
    size,
    `${median(units)}`,
    ...[encoding, pieces, decoding, drawing].map((times) => median(times).toFixed(2)),
  ];
}

function timed<Result>(times: number[], work: () => Result): Result {
  const began = performance.now();
  const result = work();
  times.push(performance.now() - began);
  return result;
}

compareBytes();
printTable(
  "The codec's time, ms",
  ["Size", "Units", "Encode a frame", "A piece of a keyframe", "Decode a frame and keep it", "Interpolate"],
  [timeCodec("battle"), timeCodec("war"), timeCodec("legion")],
);
