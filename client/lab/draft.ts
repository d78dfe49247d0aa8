import type { Scenario } from "@nexusfall/shared/protocol/scenario";
import { BUILT_INS, type BuiltIn } from "./built-ins.ts";

interface Origin {
  /** The name to save under, without `.json`. */
  name: string;
  /** True only for a built-in scenario that has not been edited. A file may have a built-in's name. */
  isBuiltIn: boolean;
}

/** One version of the scenario being worked on. */
export interface Draft extends Origin {
  /** How many files had been opened by then. An edit leaves it as it is. */
  openCount: number;
  scenario: Scenario;
}

/** A scenario that the server has yet to parse. */
export interface ScenarioFile extends Origin {
  bytes: Uint8Array;
}

export function builtInFile(name: BuiltIn): ScenarioFile {
  return { name, isBuiltIn: true, bytes: new TextEncoder().encode(BUILT_INS[name]) };
}

/** An edited built-in is the visitor's own, and must not be saved under the built-in's name. */
export function editedOrigin(name: string): Origin {
  return { name: Object.hasOwn(BUILT_INS, name) ? "my-scenario" : name, isBuiltIn: false };
}
