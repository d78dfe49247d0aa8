import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS, UNIT_STATE_NAMES } from "@nexusfall/shared/content/units";
import { el } from "../../ui/dom.ts";
import { when } from "../../ui/live.ts";
import { captioned, choice } from "../../ui/widgets.ts";
import { INK } from "../colours.ts";
import type { Lab } from "../lab.ts";
import { TOOL_NAMES, type Tools } from "../tools.ts";
import { words } from "../words.ts";
import { legend } from "./legend.ts";

export function toolPanel(tools: Tools): HTMLElement {
  const { brush } = tools;
  const kinds = UNIT_KINDS.map(({ name }) => name);
  return captioned(
    words().tool,
    el("div.lab-tools", option(tools, "name", TOOL_NAMES, words().tool, words().tools)),
    when(
      () => tools.name === "units" || tools.name === "nexus",
      () => option(brush, "team", TEAM_NAMES, words().team, words().teams),
    ),
    when(
      () => tools.name === "units",
      () => [
        option(brush, "kind", kinds, words().kind, words().kinds),
        checkbox(brush, "hold", words().hold),
      ],
    ),
    el("p.note", () => words().toolHints[tools.name]),
  );
}

export function gizmoPanel(lab: Lab): HTMLElement {
  const { layers } = lab;
  return captioned(
    words().gizmos,
    ...(Object.keys(layers) as (keyof typeof layers)[]).map((name) =>
      checkbox(layers, name, words().layers[name]),
    ),
    legend(words().legend, INK),
    el("p.lab-unit", () => describeChosenUnit(lab)),
  );
}

function describeChosenUnit({ chosenUnit, reports, scene, bench }: Lab): string {
  const gizmo = reports.current?.units.find(([id]) => id === chosenUnit);
  if (!gizmo) return "";
  const [id, fallback] = gizmo;
  const state = words().states[UNIT_STATE_NAMES[scene.units.state[id]]];
  const note = bench.scenario.steering === "context" ? words().fallback(fallback) : words().noProbes;
  return [words().unit(id), state, note].join(" · ");
}

/** A row of buttons that sets one field of `owner`. */
function option<Field extends string, Value extends string>(
  owner: Record<NoInfer<Field>, NoInfer<Value>>,
  name: Field,
  values: readonly Value[],
  label: string,
  titles: Record<string, string>,
): HTMLElement {
  const choose = (value: Value): void => {
    owner[name] = value;
  };
  return choice({
    name,
    label,
    values,
    describe: (value) => [titles[value] ?? value],
    current: () => owner[name],
    choose,
  });
}

function checkbox<Field extends string>(
  owner: Record<NoInfer<Field>, boolean>,
  name: Field,
  label: string,
): HTMLElement {
  const box = el("input", {
    type: "checkbox",
    checked: owner[name],
    onchange: () => {
      owner[name] = box.checked;
    },
  });
  return el("label.row", box, label);
}
