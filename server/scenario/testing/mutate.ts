import type { Random } from "@nexusfall/shared/math/random";

// biome-ignore format: a list
const ODD_VALUES = [null, true, "", "red", "\u001b[2J", "<b>", 0, -0, -1, 0.5, 1e-300, 3, 40, 1024, 1e9, -1e308, [], [[]], {}, { x: 1, y: 1 }];
const ODD_KEYS = ["x", "rows", "spacing", "radius", "seed", "type", "constructor", "__proto__", "", "\n"];
const ODD_TEXT = [...'{}[]",:\\-.e09 \n\0\u00a0\ufeff한', "\ud800", "null", "//"];

/** A copy of a JSON value with one part replaced, removed or added. */
export function mutateValue(value: unknown, random: Random): unknown {
  if (typeof value !== "object" || value === null || random.next() < 0.05) return random.pick(ODD_VALUES);
  const entries = Object.entries(value);
  const index = random.below(entries.length);
  const roll = random.next();
  if (roll < 0.1 || entries.length === 0) entries.push([random.pick(ODD_KEYS), random.pick(ODD_VALUES)]);
  else if (roll < 0.2) entries.splice(index, 1);
  else entries[index][1] = mutateValue(entries[index][1], random);
  return Array.isArray(value) ? entries.map(([, entry]) => entry) : Object.fromEntries(entries);
}

/** The text cut short, or with a few characters replaced. */
export function mutateText(text: string, random: Random): string {
  const index = random.below(text.length);
  if (random.next() < 0.1) return text.slice(0, index);
  return text.slice(0, index) + random.pick(ODD_TEXT) + text.slice(index + random.below(4));
}
