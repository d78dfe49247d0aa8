import type { JSX } from "preact";
import { chooseLanguage, LANGUAGE_NAMES, type Language, language, text } from "../text/text.ts";
import { Choice } from "./choice.tsx";

export function LanguageChoice(): JSX.Element {
  return (
    <Choice
      label={text.language}
      values={Object.keys(LANGUAGE_NAMES) as Language[]}
      current={language.value}
      onChoose={chooseLanguage}
      describe={(value) => <span lang={value}>{LANGUAGE_NAMES[value]}</span>}
    />
  );
}
