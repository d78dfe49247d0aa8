import { readFileSync } from "node:fs";
import { parseScenario, type Scenario } from "../../../server/scenario/parse.ts";

export function published(name: string): Scenario {
  return parseScenario(readFileSync(new URL(`../../../scenarios/${name}.json`, import.meta.url), "utf8"));
}
