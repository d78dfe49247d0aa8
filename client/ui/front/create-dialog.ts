import {
  ARENA_NAMES,
  DEFAULT_SETUP,
  DIFFICULTY_NAMES,
  type MatchSetup,
  MODE_NAMES,
  SIZE_NAMES,
  UNIT_LIMITS,
} from "@nexusfall/shared/content/match";
import { type Child, el } from "../dom.ts";
import { icon } from "../icons.ts";
import { recall, remember } from "../preferences.ts";
import { createPath, goTo } from "../routes.ts";
import { formatCount } from "../text/format.ts";
import { text } from "../text/text.ts";
import { captioned, choice, openDialog } from "../widgets.ts";

type Setting = keyof MatchSetup;

const VALUES: { [Name in Setting]: readonly MatchSetup[Name][] } = {
  mode: MODE_NAMES,
  size: SIZE_NAMES,
  arena: ARENA_NAMES,
  difficulty: DIFFICULTY_NAMES,
};

export function openCreateDialog(): void {
  const setup = { ...DEFAULT_SETUP };
  const flags = { private: false, wait: false };
  const lastTime = recall("setup")?.split(" ") ?? [];

  function settingChoice<Name extends Setting>(
    name: Name,
    note?: (value: MatchSetup[Name]) => string,
  ): HTMLElement {
    const values = VALUES[name];
    const choose = (value: MatchSetup[Name]): void => {
      setup[name] = value;
    };
    const describe = (value: MatchSetup[Name]): Child[] => [
      text.choices[value],
      note ? el("small", note(value)) : null,
    ];
    choose(values.find((value) => lastTime.includes(value)) ?? setup[name]);
    const label = text.setup[name];
    return captioned(label, choice({ name, label, values, describe, current: () => setup[name], choose }));
  }

  function toggle(flag: keyof typeof flags): HTMLElement {
    const flip = (): void => {
      flags[flag] = !flags[flag];
    };
    const label = el("span", text[flag], el("small", text[`${flag}Note`]));
    return el("button.toggle", { "aria-pressed": () => flags[flag], onclick: flip }, icon("check"), label);
  }

  function create(): void {
    remember("setup", Object.values(setup).join(" "));
    goTo(createPath({ ...setup, ...flags }));
  }

  openDialog(
    "create",
    () => text.createMatch,
    () => [
      el(
        "div.settings",
        settingChoice("mode", (mode) => text.modeNotes[mode]),
        settingChoice("size", (size) => text.units(formatCount(UNIT_LIMITS[size]))),
        settingChoice("arena"),
        settingChoice("difficulty"),
      ),
      el(
        "footer",
        toggle("private"),
        toggle("wait"),
        el("button.primary", { autofocus: true, onclick: create }, text.create),
      ),
    ],
  );
}
