import { readEveryWay, sampleFile } from "../../integration/testing/replays.ts";
import { spoiled, takeApart } from "../../server/recordings/testing/rewritten.ts";
import type { Trial } from "./trial.ts";

/** Spoils a real recording, inside its packing and out, and reads it as the command and the page do. */
export async function fuzzRecordings(trial: Trial, count: number): Promise<void> {
  // Were the original refused, its mutations would reach nothing past the reader.
  if ((await readEveryWay(sampleFile())) !== "played") throw new Error("the sample does not play");
  const parts = takeApart(sampleFile());
  for (let input = 0; input < count; input++) {
    const file = spoiled(parts, trial.random);
    await trial.time(() => readEveryWay(file));
  }
}
