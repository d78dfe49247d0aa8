import { recall, remember } from "../ui/preferences.ts";
import { type Draft, editedOrigin, type ScenarioFile } from "./draft.ts";
import type { Timeline } from "./undo-history.ts";

/** Browsers give a site about five million. */
const MAX_STORED_CHARACTERS = 1_000_000;

/** Safari throws once history has been written 100 times in half a minute, as by an arrow key held on a slider. */
const HISTORY_WRITES = { withinMs: 30_000, atOnce: 30, restMs: 500 };

/** How version 0.1 kept a scenario in the tab. */
interface SavedText {
  name: string;
  text: string;
}

/** Outlives a visit to another page of the game, which has a history entry of its own. */
let inThisTab: Timeline<Draft> | SavedText | undefined;
let recentWrites = 0;
let nextWrite: ReturnType<typeof setTimeout> | undefined;

/** Keeps the work for this tab, through links and reloads, and for the next tab that opens the Lab. */
export function saveWork(timeline: Timeline<Draft>): void {
  // A held Ctrl+Z saves on with nothing left to undo.
  if (timeline === inThisTab) return;
  inThisTab = timeline;
  const lab = trimmed(timeline);
  remember("lab", JSON.stringify(lab));
  keepForReload(lab);
}

function keepForReload(lab: Timeline<Draft>): void {
  const write = (): void => {
    recentWrites++;
    setTimeout(() => recentWrites--, HISTORY_WRITES.withinMs);
    history.replaceState({ ...history.state, lab }, "");
  };
  clearTimeout(nextWrite);
  if (recentWrites < HISTORY_WRITES.atOnce) write();
  else nextWrite = setTimeout(write, HISTORY_WRITES.restMs);
}

/** A tab's own work comes first, so that two tabs do not swap drawings. */
export function loadWork(): Timeline<Draft> | ScenarioFile | undefined {
  inThisTab ??= history.state?.lab ?? inAnyTab();
  if (!inThisTab) return undefined;
  if ("steps" in inThisTab) {
    // This history entry may be new, or hold older work.
    keepForReload(trimmed(inThisTab));
    return inThisTab;
  }
  return { ...editedOrigin(inThisTab.name), bytes: new TextEncoder().encode(inThisTab.text) };
}

function inAnyTab(): Timeline<Draft> | undefined {
  try {
    const timeline = JSON.parse(recall("lab") ?? "");
    return timeline.steps[timeline.index].scenario && timeline;
  } catch {
    return undefined;
  }
}

/** Leaves out the steps farthest from the present, until the rest fit. */
function trimmed({ steps, index }: Timeline<Draft>): Timeline<Draft> {
  const sizes = steps.map((step) => JSON.stringify(step).length);
  let size = sizes.reduce((sum, each) => sum + each, 0);
  let [first, last] = [0, steps.length - 1];
  while (size > MAX_STORED_CHARACTERS && first < last)
    size -= sizes[index - first >= last - index ? first++ : last--];
  return { steps: steps.slice(first, last + 1), index: index - first };
}
