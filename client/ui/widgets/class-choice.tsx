import { CLASS_NAMES, type ClassName } from "@nexusfall/shared/content/heroes/classes";
import type { JSX } from "preact";
import { text } from "../text/text.ts";
import { Choice } from "./choice.tsx";
import { ClassIcon } from "./icon.tsx";

interface ClassChoiceProps {
  current: ClassName;
  onChoose: (name: ClassName) => void;
  /** In place of what the class is like. */
  note?: string;
}

export function ClassChoice({ current, onChoose, note }: ClassChoiceProps): JSX.Element {
  return (
    <div class="class-choice">
      <Choice
        label={text.class}
        values={CLASS_NAMES}
        current={current}
        onChoose={onChoose}
        describe={(name) => (
          <>
            <ClassIcon name={name} />
            {text.classes[name][0]}
          </>
        )}
      />
      <p class="note">{note ?? text.classes[current][1]}</p>
    </div>
  );
}
