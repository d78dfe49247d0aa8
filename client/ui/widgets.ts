import { MAX_NAME_LENGTH } from "@nexusfall/shared/protocol/matchmaking";
import { type Child, el } from "./dom.ts";
import { type IconName, icon } from "./icons.ts";
import { keyed } from "./live.ts";
import { recall, remember } from "./preferences.ts";
import { chooseLanguage, LANGUAGE_NAMES, type Language, language, text } from "./text/text.ts";

interface Choice<Value> {
  /** Also the start of each button's id. */
  name: string;
  label: string;
  values: readonly Value[];
  describe: (value: Value) => Child[];
  current: () => string;
  choose: (value: Value) => void;
}

/** A row of buttons of which one is on. */
export function choice<Value extends string>({
  name,
  label,
  values,
  describe,
  current,
  choose,
}: Choice<Value>): HTMLElement {
  const option = (value: Value): HTMLElement =>
    el(
      "button",
      { id: `${name}-${value}`, "aria-pressed": () => current() === value, onclick: () => choose(value) },
      ...describe(value),
    );
  return el("div.choice", { role: "group", "aria-label": label }, ...values.map(option));
}

export function captioned(caption: string, ...content: Child[]): HTMLElement {
  return el("div.stack", el("span.caption", caption), ...content);
}

export function iconButton(name: IconName, label: string, onclick: () => void): HTMLButtonElement {
  return el("button.square", { "aria-label": label, title: label, onclick }, icon(name));
}

/** A bar that is full at 1. */
export function meter(label: string, share: () => number): HTMLElement {
  const percent = (): number => Math.ceil(share() * 100);
  return el("div.meter", {
    role: "meter",
    "aria-label": label,
    "aria-valuenow": percent,
    "--percent": percent,
  });
}

export function languageChoice(): HTMLElement {
  return choice({
    name: "language",
    label: text.language,
    values: Object.keys(LANGUAGE_NAMES) as Language[],
    describe: (value) => [el("span", { lang: value }, LANGUAGE_NAMES[value])],
    current: () => language.value,
    choose: chooseLanguage,
  });
}

/** Content that is built again in each new language. */
export function translated(build: () => Node | Node[]): HTMLElement {
  return keyed(() => language.value, build);
}

export function nameField(): HTMLInputElement {
  const keep = (event: Event): void => {
    // Changing the field in the middle of a Korean syllable would break the syllable.
    if (event instanceof InputEvent && event.isComposing) return;
    const characters = Array.from(new Intl.Segmenter().segment(field.value), ({ segment }) => segment);
    if (characters.length > MAX_NAME_LENGTH) field.value = characters.slice(0, MAX_NAME_LENGTH).join("");
    remember("name", field.value.trim());
  };
  const field = el("input", {
    type: "text",
    value: recall("name"),
    // In code units: a character may be built of many, but not of a tower of accents.
    maxlength: 10 * MAX_NAME_LENGTH,
    placeholder: text.yourName,
    "aria-label": text.yourName,
    autocomplete: "nickname",
    spellcheck: "false",
    oninput: keep,
    oncompositionend: keep,
  });
  return field;
}

export function copyField(label: string, link: string): HTMLElement {
  const field = el("input", { type: "text", readonly: true, value: link, "aria-label": label, tabindex: -1 });
  let copied = false;
  const copy = (): void => {
    field.select();
    // Unlike `navigator.clipboard`, this works on a plain HTTP page, as on a home network.
    copied = document.execCommand("copy");
    button.focus();
  };
  const button = el("button", { onclick: copy }, icon("link"), () => (copied ? text.copied : text.copy));
  return captioned(label, el("div.row.copy-field", field, button));
}

/** Opens a modal dialog over the page. Escape, B and a click outside all close it. */
export function openDialog(className: string, title: () => string, build: () => Node[]): HTMLDialogElement {
  const closeIfOutside = ({ target, clientX, clientY }: MouseEvent): void => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    const inside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    if (target === dialog && !inside) dialog.close();
  };
  const dialog: HTMLDialogElement = el(
    `dialog.sheet.${className}`,
    { "aria-label": title, onclose: () => dialog.remove(), onclick: closeIfOutside },
    translated(() => [
      el(
        "header",
        el("h2", title()),
        iconButton("close", text.close, () => dialog.close()),
      ),
      ...build(),
    ]),
  );
  document.getElementById("app")?.append(dialog);
  dialog.showModal();
  return dialog;
}
