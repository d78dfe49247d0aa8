import { DEFAULT_SETUP, UNIT_LIMITS } from "@nexusfall/shared/content/match";
import { CrowdDecoder } from "@nexusfall/shared/protocol/crowd-codec/decoder";
import { CrowdEncoder } from "@nexusfall/shared/protocol/crowd-codec/encoder";
import { damaged } from "@nexusfall/shared/protocol/crowd-codec/testing/damage";
import { parseScenario, parseScenarioFile, ScenarioError } from "../../server/scenario/parse.ts";
import { ScenarioRun } from "../../server/scenario/scenario-run.ts";
import { createMatch } from "../../server/sim/create-match.ts";
import { badScenarioFile, soundScenario } from "./scenario-files.ts";
import type { Trial } from "./trial.ts";

const STEPS = 20;
const INPUTS_A_FRAME = 20;

/** A file must be refused with a message, or else give a world that runs. */
function runFile(bytes: Uint8Array): void {
  try {
    const run = new ScenarioRun(parseScenarioFile(bytes));
    for (let step = 0; step < STEPS; step++) run.step();
    const { world } = run;
    const { slots, x, y } = world.units;
    const others = [...world.heroes, ...(world.boss ? [world.boss] : [])].flatMap(({ x, y }) => [x, y]);
    const coordinates = [...x.subarray(0, slots), ...y.subarray(0, slots), ...others];
    if (!coordinates.every(Number.isFinite)) throw new Error("a position is not finite");
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw new Error(`${error}, for ${bytes}`, { cause: error });
  }
}

export function fuzzScenarioFiles(trial: Trial, count: number): void {
  // Were the original refused, its mutations would reach nothing past the parser.
  parseScenario(JSON.stringify(soundScenario(trial.random)));
  for (let input = 0; input < count; input++) {
    const bytes = badScenarioFile(trial.random);
    trial.timeHere(() => runFile(bytes));
  }
}

/** Damages the frames and keyframes of a real match. */
export function fuzzCrowdDecoder(trial: Trial, count: number): void {
  const { random } = trial;
  const world = createMatch({ ...DEFAULT_SETUP, size: "skirmish" }, random.below(2 ** 31));
  const [encoder, decoder] = [new CrowdEncoder(UNIT_LIMITS.skirmish), new CrowdDecoder()];
  let keyframe: Uint8Array = new Uint8Array();
  let frame = keyframe;
  for (let input = 0; input < count; input++) {
    if (input % INPUTS_A_FRAME === 0) {
      world.step();
      [keyframe, frame] = [encoder.keyframe()[0](), encoder.encode(world.units)];
    }
    if (!decoder.applyPiece(keyframe)) throw new Error("a keyframe did not mend the decoder");
    const original = random.pick([frame, keyframe]);
    const bytes = damaged(random, original);
    trial.timeHere(() => {
      try {
        if (original === frame) decoder.apply(bytes);
        else decoder.applyPiece(bytes);
      } catch (error) {
        if (!String(error).includes("Malformed crowd frame")) throw error;
      }
    });
  }
}
