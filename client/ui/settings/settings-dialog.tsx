import "./settings.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COMFORTS, comforts, toggleComfort } from "../comforts.ts";
import { text } from "../text/text.ts";
import { setVolume, VOLUME_NAMES, volumes } from "../volumes.ts";
import { Captioned } from "../widgets/captioned.tsx";
import { Choice } from "../widgets/choice.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { LanguageChoice } from "../widgets/language-choice.tsx";
import { Toggle } from "../widgets/toggle.tsx";
import { ControlsTable } from "./controls-table.tsx";

const TABS = ["general", "controls"] as const;

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>("general");
  const tabs = (
    <Choice
      label={text.settings.title}
      values={TABS}
      current={tab}
      onChoose={setTab}
      describe={(name) => text.settings[name]}
    />
  );
  return (
    <Dialog class="settings-dialog" title={text.settings.title} tabs={tabs} onClose={onClose}>
      {tab === "general" ? <GeneralSettings /> : <ControlsTable />}
    </Dialog>
  );
}

function GeneralSettings(): JSX.Element {
  return (
    <>
      <div class="volumes">
        {VOLUME_NAMES.map((name) => (
          <Captioned key={name} caption={text[name]}>
            <input
              type="range"
              max={1}
              step={0.05}
              value={volumes[name].value}
              aria-label={text[name]}
              onInput={({ currentTarget }) => setVolume(name, currentTarget.valueAsNumber)}
            />
          </Captioned>
        ))}
      </div>
      <div class="switches">
        {[...COMFORTS, "autoAim" as const].map((name) => (
          <Toggle
            key={name}
            label={text[name]}
            isOn={comforts[name].value}
            onToggle={() => toggleComfort(name)}
          />
        ))}
      </div>
      <Captioned caption={text.language}>
        <LanguageChoice />
      </Captioned>
    </>
  );
}
