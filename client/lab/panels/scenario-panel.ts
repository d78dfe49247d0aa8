import { el } from "../../ui/dom.ts";
import { keyed, watch, when } from "../../ui/live.ts";
import { captioned, iconButton } from "../../ui/widgets.ts";
import { BUILT_INS, type BuiltIn } from "../built-ins.ts";
import { download, scenarioText } from "../scenario-file.ts";
import { words } from "../words.ts";
import type { Workbench } from "../workbench.ts";

export function scenarioPanel(bench: Workbench): HTMLElement {
  const picker = el("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: () => {
      if (picker.files?.[0]) void bench.openFile(picker.files[0]);
      // Or the same file, once mended, could not be chosen again.
      picker.value = "";
    },
  });
  return captioned(
    words().scenario,
    keyed(
      () => bench.name,
      () => builtInMenu(bench),
    ),
    el(
      "div.choice",
      el("button", { onclick: () => picker.click() }, words().open),
      el(
        "button",
        { onclick: () => download(`${bench.name}.json`, scenarioText(bench.scenario)) },
        words().save,
      ),
      el("button", { onclick: () => bench.undo(), disabled: () => !bench.canUndo }, words().undo),
    ),
    el("div.choice", numberField(bench, "seconds"), numberField(bench, "tickRate")),
    picker,
  );
}

/** Why the last file or edit was refused. */
export function problemNotice(bench: Workbench): HTMLElement {
  const dismiss = (): void => {
    bench.problem = null;
  };
  return when(
    () => bench.problem !== null,
    () =>
      el(
        "div.lab-problem.panel",
        el("p", { role: "alert" }, el("strong", words().refused), () => bench.problem ?? ""),
        iconButton("close", words().dismiss, dismiss),
      ),
  );
}

function builtInMenu(bench: Workbench): HTMLElement {
  const titles: [string, string][] = Object.entries(words().builtIns);
  if (!Object.hasOwn(BUILT_INS, bench.name)) titles.unshift([bench.name, `${bench.name}.json`]);
  const menu: HTMLSelectElement = el(
    "select",
    {
      id: "built-in",
      "aria-label": words().scenario,
      onchange: () => bench.open(menu.value, BUILT_INS[menu.value as BuiltIn]),
    },
    ...titles.map(([value, title]) =>
      el(
        "option",
        { value, selected: value === bench.name, disabled: !Object.hasOwn(BUILT_INS, value) },
        title,
      ),
    ),
  );
  return menu;
}

/** The server judges the number, as it does a file. */
function numberField(bench: Workbench, name: "seconds" | "tickRate"): HTMLElement {
  const field: HTMLInputElement = el("input", {
    type: "number",
    onchange: () => bench.edit((scenario) => ({ ...scenario, [name]: field.valueAsNumber })),
  });
  const showScenario = (): void => {
    field.value = String(bench.scenario[name]);
  };
  watch(field, () => `${bench.scenario[name]} ${bench.problem}`, showScenario);
  return el("label.stack.note", words()[name], field);
}
