import { CLASS_NAMES, type ClassName, DEFAULT_CLASS } from "@nexusfall/shared/content/heroes/classes";
import { signal } from "@preact/signals";
import { recall, remember } from "./preferences.ts";

/** The class that this browser last chose, and joins its next match as. */
export const chosenClass = signal(CLASS_NAMES.find((name) => name === recall("class")) ?? DEFAULT_CLASS);

export function chooseClass(name: ClassName): void {
  remember("class", name);
  chosenClass.value = name;
}
