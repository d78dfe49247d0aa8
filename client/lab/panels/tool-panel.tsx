import { PROP_KIND_NAMES } from "@nexusfall/shared/content/props";
import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { JSX } from "preact";
import { Captioned } from "../../ui/widgets/captioned.tsx";
import { Choice } from "../../ui/widgets/choice.tsx";
import type { Brush } from "../edits.ts";
import { type PointerTools, TOOL_NAMES } from "../pointer-tools.ts";
import { words } from "../words.ts";
import { Checkbox } from "./checkbox.tsx";
import { NumberField } from "./number-field.tsx";

export function ToolPanel({ tools }: { tools: PointerTools }): JSX.Element {
  const [tool, brush] = [tools.tool.value, tools.brush.value];
  const changeBrush = (change: Partial<Brush>): void => {
    tools.brush.value = { ...brush, ...change };
  };
  return (
    <Captioned caption={words().tool}>
      <div class="lab-tools">
        <Choice
          label={words().tool}
          values={TOOL_NAMES}
          current={tool}
          onChoose={(name) => {
            tools.tool.value = name;
          }}
          describe={(name) => words().tools[name]}
        />
      </div>
      {(tool === "units" || tool === "nexus") && (
        <Choice
          label={words().team}
          values={TEAM_NAMES}
          current={brush.team}
          onChoose={(team) => changeBrush({ team })}
          describe={(team) => words().teams[team]}
        />
      )}
      {tool === "units" && (
        <>
          <Choice
            label={words().kind}
            values={UNIT_KINDS.map(({ name }) => name)}
            current={brush.kind}
            onChoose={(kind) => changeBrush({ kind })}
            describe={(kind) => words().kinds[kind]}
          />
          <Checkbox label={words().hold} checked={brush.hold} onChange={(hold) => changeBrush({ hold })} />
        </>
      )}
      {tool === "prop" && (
        <Choice
          label={words().kind}
          values={PROP_KIND_NAMES}
          current={brush.prop}
          onChoose={(prop) => changeBrush({ prop })}
          describe={(prop) => words().props[prop]}
        />
      )}
      {tool === "wall" && (
        <div class="choice">
          {(["from", "until"] as const).map((end) => (
            <NumberField
              key={end}
              label={words().wallTimes[end]}
              placeholder={words().noWallTimes[end]}
              value={brush[end]}
              onChange={(seconds) => changeBrush({ [end]: seconds })}
              onClear={() => changeBrush({ [end]: undefined })}
            />
          ))}
        </div>
      )}
      <p class="note">{words().toolHints[tool]}</p>
    </Captioned>
  );
}
