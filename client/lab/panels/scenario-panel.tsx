import type { JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import { download } from "../../ui/download.ts";
import { Button, IconButton } from "../../ui/widgets/button.tsx";
import { Captioned } from "../../ui/widgets/captioned.tsx";
import type { BuiltIn } from "../built-ins.ts";
import { builtInFile } from "../draft.ts";
import type { ScenarioEditor } from "../scenario-editor.ts";
import { scenarioText } from "../scenario-file.ts";
import { words } from "../words.ts";
import { NumberField } from "./number-field.tsx";

export function ScenarioPanel({ editor }: { editor: ScenarioEditor }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { name, isBuiltIn, scenario } = editor.draft;
  const openPicked = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    if (input.files?.[0]) void editor.openFile(input.files[0]);
    // Or the same file, once mended, could not be chosen again.
    input.value = "";
  };
  return (
    <Captioned caption={words().scenario}>
      <select
        aria-label={words().scenario}
        value={isBuiltIn ? name : ""}
        onChange={({ currentTarget }) => editor.open(builtInFile(currentTarget.value as BuiltIn))}
      >
        {!isBuiltIn && <option value="" disabled>{`${name}.json`}</option>}
        {Object.entries(words().builtIns).map(([value, title]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
      <div class="lab-file-actions">
        <Button onClick={() => picker.current?.click()}>{words().open}</Button>
        <Button onClick={() => download(`${name}.json`, scenarioText(scenario))}>{words().save}</Button>
        <IconButton
          icon="undo"
          label={words().undo}
          disabled={!editor.history.canUndo}
          onClick={() => editor.undo()}
        />
        <IconButton
          icon="redo"
          label={words().redo}
          disabled={!editor.history.canRedo}
          onClick={() => editor.redo()}
        />
      </div>
      <div class="choice">
        {(["seconds", "tickRate"] as const).map((field) => (
          <NumberField
            key={field}
            label={words()[field]}
            value={scenario[field]}
            onChange={(value) => editor.edit({ ...editor.scenario, [field]: value })}
          />
        ))}
      </div>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={openPicked} />
    </Captioned>
  );
}
