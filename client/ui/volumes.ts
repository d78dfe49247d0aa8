import { clamp } from "@nexusfall/shared/math/scalar";
import { type Signal, signal } from "@preact/signals";
import { recall, remember } from "./preferences.ts";

/** Each is from 0 to 1, and has a slider in the settings. Its name is that of its preference and of its label. */
const DEFAULTS = {
  volume: 0.7,
  // Whoever muted the game before it had music does not want any.
  music: recall("volume") === "0" ? 0 : 0.5,
};
type VolumeName = keyof typeof DEFAULTS;
export const VOLUME_NAMES = Object.keys(DEFAULTS) as VolumeName[];

function recallVolume(name: VolumeName): number {
  const stored = Number.parseFloat(recall(name) ?? "");
  return Number.isFinite(stored) ? clamp(stored, 0, 1) : DEFAULTS[name];
}

export const volumes = Object.fromEntries(
  VOLUME_NAMES.map((name) => [name, signal(recallVolume(name))]),
) as Record<VolumeName, Signal<number>>;

export function setVolume(name: VolumeName, volume: number): void {
  volumes[name].value = volume;
  // Both, or effects that were turned off would silence the music at the next visit.
  for (const each of VOLUME_NAMES) remember(each, String(volumes[each].value));
}
