import type { Scenario } from "@nexusfall/shared/protocol/scenario";

/** A scenario as a person would lay it out: a field a line, and an entry of a list a line. */
export function scenarioText(scenario: Scenario): string {
  const fields = Object.entries(scenario)
    .filter(([, value]) => value !== null && !(Array.isArray(value) && value.length === 0))
    .map(([name, value]) => {
      const shown = Array.isArray(value)
        ? `[\n    ${value.map(oneLine).join(",\n    ")}\n  ]`
        : oneLine(value);
      return `  "${name}": ${shown}`;
    });
  return `{\n${fields.join(",\n")}\n}\n`;
}

/** Flags that are off are left out. */
function oneLine(value: unknown): string {
  return JSON.stringify(value, (_, part) => (part === false ? undefined : part), 1).replace(/\n */g, " ");
}
