import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { UNIT_LIMITS } from "@nexusfall/shared/content/match";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { createPath, goTo } from "../routes.ts";
import { formatCount } from "../text/format.ts";
import { text } from "../text/text.ts";
import { DefaultButton } from "../widgets/button.tsx";
import { Captioned } from "../widgets/captioned.tsx";
import { Choice } from "../widgets/choice.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Toggle } from "../widgets/toggle.tsx";
import { FLAGS, recallSetup, rememberSetup, SETTING_VALUES, type Settings } from "./last-setup.ts";

export function CreateDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [options, setOptions] = useState(recallSetup);

  function setting<Name extends keyof Settings>(
    name: Name,
    note?: (value: Settings[Name]) => string,
  ): JSX.Element {
    return (
      <Captioned caption={text.setup[name]}>
        <Choice<Settings[Name]>
          label={text.setup[name]}
          values={SETTING_VALUES[name]}
          current={options[name]}
          onChoose={(value) => setOptions({ ...options, [name]: value })}
          describe={(value) => (
            <>
              {text.choices[value]}
              {note && <small>{note(value)}</small>}
            </>
          )}
        />
      </Captioned>
    );
  }

  function create(): void {
    rememberSetup(options);
    goTo(createPath(options));
  }

  return (
    <Dialog class="create" title={text.createMatch} onClose={onClose}>
      <div class="settings">
        {setting("mode", (mode) => text.modeNotes[mode])}
        {setting("size", (size) => text.units(formatCount(UNIT_LIMITS[size])))}
        <div class="wide">{setting("arena")}</div>
        {setting("difficulty")}
        <Captioned caption={text.setup.boss}>
          <Choice
            label={text.setup.boss}
            values={["any" as const, ...BOSS_NAMES]}
            current={options.boss ?? "any"}
            onChoose={(boss) => setOptions({ ...options, boss: boss === "any" ? undefined : boss })}
            describe={(boss) => (boss === "any" ? text.anyBoss : text.bosses[boss][0])}
          />
        </Captioned>
      </div>
      <footer>
        {FLAGS.map((flag) => (
          <Toggle
            key={flag}
            label={text[flag]}
            note={text[`${flag}Note`]}
            isOn={options[flag]}
            onToggle={() => setOptions({ ...options, [flag]: !options[flag] })}
          />
        ))}
        <DefaultButton onClick={create}>{text.create}</DefaultButton>
      </footer>
    </Dialog>
  );
}
