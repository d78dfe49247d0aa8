import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { shapeOf } from "@nexusfall/shared/motion/hazards";
import { RecordingError } from "@nexusfall/shared/recording/fault";
import { lastTickOf } from "@nexusfall/shared/recording/summary";
import { openFile } from "../../client/replay/file-source.ts";
import { RecordedPlayback, type Shown } from "../../client/replay/recorded-playback.ts";
import type { Source } from "../../client/replay/source.ts";
import { replayLines } from "../../server/recordings/replay-lines.ts";

/** A real round, recorded by the first release that had recordings. It is never recorded again. */
export const SAMPLE_PATH = new URL("../fixtures/format-1.nexusfall", import.meta.url);

export function sampleFile(): Uint8Array {
  return readFileSync(SAMPLE_PATH);
}

export function sourceOf(file: Uint8Array): Promise<Source> {
  return openFile(new Blob([file as Uint8Array<ArrayBuffer>]));
}

/** What the page would show at each of these ticks, in turn, having waited for all that it would have fetched. */
export async function* shownAt(source: Source, ticks: Iterable<number>): AsyncGenerator<Shown> {
  const playback = new RecordedPlayback(source);
  let since = Infinity;
  for (const tick of ticks) {
    while (!playback.prepare(tick, 1) || playback.isLoading) await setImmediate();
    yield playback.at(tick, since);
    since = tick;
  }
}

export function everyTick({ index: { segments } }: Source, step = 1): number[] {
  const [{ firstTick }] = segments;
  return Array.from(
    { length: (lastTickOf(segments) - firstTick) / step + 1 },
    (_, n) => firstTick + n * step,
  );
}

/** The lines that `nexusfall replay` prints, and its warnings. */
export async function printed(
  file: Uint8Array,
  trace = false,
): Promise<{ lines: string[]; warnings: string[] }> {
  const [lines, warnings]: string[][] = [[], []];
  const read = async (offset: number, length: number): Promise<Uint8Array> =>
    file.subarray(offset, offset + length);
  for await (const line of replayLines(read, file.length, trace, ({ message }) => warnings.push(message)))
    lines.push(line);
  return { lines, warnings };
}

/** Reads a file as the command does and as the page does. Each must finish, or else name the file's fault. */
export async function readEveryWay(file: Uint8Array): Promise<"played" | "refused"> {
  async function play(): Promise<void> {
    const source = await sourceOf(file);
    for await (const { scene } of shownAt(source, everyTick(source, 20.5))) {
      for (const hazard of scene.hazards)
        for (const part of hazard.kind.parts) shapeOf(part).centres(hazard, part, scene.time);
    }
  }
  const outcomes = await Promise.allSettled([printed(file, true), play()]);
  for (const outcome of outcomes)
    if (outcome.status === "rejected" && !(outcome.reason instanceof RecordingError)) throw outcome.reason;
  return outcomes.every(({ status }) => status === "fulfilled") ? "played" : "refused";
}
