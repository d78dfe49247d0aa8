import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGES, type Language } from "../text/languages.ts";
import { chooseLanguage, language, languageFailed, text } from "../text/text.ts";
import { Button } from "./button.tsx";
import { Choice } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";

export function LanguageChoice(): JSX.Element {
  return (
    <div class="stack languages">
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
    </div>
  );
}

/** Its globe can be found by someone who cannot read the present language. */
export function LanguageButton(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button class="language-button" icon="globe" title={text.language} onClick={() => setOpen(true)}>
        {LANGUAGES[language.value].name}
      </Button>
      {isOpen && (
        <Dialog title={text.language} onClose={() => setOpen(false)}>
          <LanguageChoice />
        </Dialog>
      )}
    </>
  );
}
