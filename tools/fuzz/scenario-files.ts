import type { Random } from "@nexusfall/shared/math/random";
import { mutateText, mutateValue } from "../../server/scenario/testing/mutate.ts";

/** Small, with something of every kind. */
export const SOUND_SCENARIO = {
  seed: 1,
  seconds: 60,
  tickRate: 30,
  steering: "context",
  arena: { width: 40, height: 24 },
  walls: [{ x: 20, y: 4, width: 2, height: 6 }],
  nexuses: [{ team: "red", x: 35, y: 12, radius: 2 }],
  units: [
    { team: "blue", kind: "soldier", x: 10, y: 12, rows: 3, columns: 3, spacing: 1 },
    { team: "red", kind: "archer", x: 15, y: 12, rows: 2, columns: 2, spacing: 1, hold: true },
  ],
  heroes: [{ team: "blue", x: 8, y: 18, path: [{ x: 30, y: 18 }] }],
  boss: { x: 25, y: 18, stage: 1 },
};

export function badScenarioFile(random: Random): Uint8Array {
  const text =
    random.next() < 0.3
      ? mutateText(JSON.stringify(SOUND_SCENARIO, null, 1), random)
      : JSON.stringify(mutateValue(SOUND_SCENARIO, random));
  const bytes = Buffer.from(text);
  if (random.next() < 0.05) bytes[random.below(bytes.length)] = random.below(256);
  return bytes;
}
