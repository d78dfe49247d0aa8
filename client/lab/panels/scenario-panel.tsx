import type { JSX } from "preact";
import { saveJson } from "../../ui/files.ts";
import { Button, IconButton } from "../../ui/widgets/button.tsx";
import { Captioned } from "../../ui/widgets/captioned.tsx";
import { FileButton, JSON_FILES } from "../../ui/widgets/file-button.tsx";
import type { BuiltIn } from "../built-ins.ts";
import { builtInFile } from "../draft.ts";
import type { ScenarioEditor } from "../scenario-editor.ts";
import { scenarioText } from "../scenario-file.ts";
import { words } from "../words.ts";
import { NumberField } from "./number-field.tsx";

export function ScenarioPanel({ editor }: { editor: ScenarioEditor }): JSX.Element {
  const { name, isBuiltIn, scenario } = editor.draft;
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
        <FileButton accept={JSON_FILES} onFile={(file) => editor.openFile(file)}>
          {words().open}
        </FileButton>
        <Button onClick={() => saveJson(`${name}.json`, scenarioText(scenario))}>{words().save}</Button>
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
    </Captioned>
  );
}
