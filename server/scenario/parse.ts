import type { Scenario } from "@nexusfall/shared/protocol/scenario";
import { crossFieldProblems } from "./cross-field.ts";
import { check } from "./describe-issue.ts";
import { readJson, readText } from "./read-json.ts";
import { ScenarioError } from "./scenario-error.ts";
import { scenarioSchema } from "./schema.ts";

export { type Scenario, ScenarioError };

/** The one way in for tests, benchmarks, the Lab and the command line. Throws only `ScenarioError`. */
export function parseScenario(text: string): Scenario {
  const result = check(scenarioSchema, readJson(text));
  if ("problem" in result) throw new ScenarioError(result.problem);
  const [problem] = crossFieldProblems(result.data);
  if (problem) throw new ScenarioError(problem);
  return result.data;
}

export function parseScenarioFile(bytes: Uint8Array): Scenario {
  return parseScenario(readText(bytes));
}
