import type { JSX } from "preact";
import { LANGUAGES, type Language } from "../text/languages.ts";
import { chooseLanguage, language, languageFailed, text } from "../text/text.ts";
import { Choice } from "./choice.tsx";

export function LanguageChoice(): JSX.Element {
  return (
    <>
      <Choice
        label={text.language}
        values={Object.keys(LANGUAGES) as Language[]}
        current={language.value}
        onChoose={chooseLanguage}
        describe={(value) => <span lang={value}>{LANGUAGES[value].name}</span>}
      />
      {languageFailed.value && (
        <p class="notice" role="alert">
          {text.languageFailed}
        </p>
      )}
    </>
  );
}
