import { UNIT_STATE_NAMES } from "@nexusfall/shared/content/units";
import type { JSX } from "preact";
import { polled } from "../../ui/polled.ts";
import { Captioned } from "../../ui/widgets/captioned.tsx";
import { INK } from "../colours.ts";
import type { Lab } from "../lab.ts";
import { words } from "../words.ts";
import { Checkbox } from "./checkbox.tsx";
import { Legend } from "./legend.tsx";

export function GizmoPanel({ lab }: { lab: Lab }): JSX.Element {
  const layers = lab.layers.value;
  return (
    <Captioned caption={words().gizmos}>
      {(Object.keys(layers) as (keyof typeof layers)[]).map((name) => (
        <Checkbox
          key={name}
          label={words().layers[name]}
          checked={layers[name]}
          onChange={(checked) => {
            lab.layers.value = { ...layers, [name]: checked };
          }}
        />
      ))}
      <Legend titles={words().legend} colours={INK} />
      <p class="lab-unit">{polled(() => describeInspectedUnit(lab))}</p>
    </Captioned>
  );
}

function describeInspectedUnit({ tools, reports, editor }: Lab): string {
  const gizmo = reports.current?.units.find(([id]) => id === tools.inspectedUnit);
  if (!gizmo) return "";
  const [id, fallback, , , , , state] = gizmo;
  const note = editor.scenario.steering === "context" ? words().fallback(fallback) : words().noProbes;
  return [words().unit(id), words().states[UNIT_STATE_NAMES[state]], note].join(" · ");
}
