import { Random } from "@nexusfall/shared/math/random";
import type { Scenario } from "../../../server/scenario/parse.ts";
import { circlers, detourRatio, marchingPace, reversalRate, secondsToPass, slotsFilled } from "./measures.ts";
import { published } from "./published.ts";
import type { Recording } from "./recording.ts";
import * as trials from "./trials.ts";

export interface Target {
  name: string;
  measure(run: Recording): number;
  bound: "at most" | "at least";
  limit: number;
}

/** A kind of scenario, and what the crowd must achieve in every one of that kind. */
export interface Challenge {
  name: string;
  example: Scenario;
  trial: trials.Trial;
  /** How many random ones the benchmark runs. */
  count: number;
  targets: Target[];
}

function atMost(limit: number, name: string, measure: Target["measure"]): Target {
  return { name, measure, bound: "at most", limit };
}

function atLeast(limit: number, name: string, measure: Target["measure"]): Target {
  return { name, measure, bound: "at least", limit };
}

export function meets({ bound, limit }: Target, value: number): boolean {
  return bound === "at most" ? value <= limit : value >= limit;
}

/** The dead would lie where they fell, and count as overlapping. */
function undying(scenario: Scenario): Scenario {
  return {
    ...scenario,
    seconds: 25,
    units: scenario.units.map((block) => ({ ...block, invulnerable: true })),
  };
}

const overlap = (run: Recording): number => run.worstOverlap();

// biome-ignore format: a table
export const CHALLENGES: Challenge[] = [
  { name: "Wall of allies", example: published("detour"), trial: trials.detour, count: 40, targets: [atMost(1.5, "time over the shortest", detourRatio)] },
  { name: "Pocket", example: published("pocket"), trial: trials.pocket, count: 40, targets: [atMost(2.5, "time over the shortest", detourRatio)] },
  { name: "Nexus", example: published("surround"), trial: trials.surround, count: 40,
    targets: [atLeast(0.85, "slots filled by 10 s", slotsFilled), atMost(0.1, "overlap", overlap)] },
  { name: "Gap", example: published("choke"), trial: trials.choke, count: 12, targets: [atMost(30, "seconds for all 200", secondsToPass)] },
  { name: "S bend", example: published("s-bend"), trial: trials.bend, count: 12, targets: [atMost(50, "seconds for all 150", secondsToPass)] },
  { name: "Clash of 1,000", example: published("clash-1000"), trial: trials.clash, count: 8,
    targets: [atMost(0.1, "reversals a unit a second", reversalRate), atMost(0.15, "overlap", overlap), atMost(0, "units circling", circlers)] },
  { name: "All kinds mixed", example: undying(published("mixed")), trial: trials.mixedClash, count: 10,
    targets: [atMost(0.05, "reversals a unit a second", reversalRate), atMost(0.15, "overlap", overlap)] },
  { name: "March", example: trials.march(new Random(0)), trial: trials.march, count: 24, targets: [atLeast(0.9, "share of full pace", marchingPace)] },
];
