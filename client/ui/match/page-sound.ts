import { effect } from "@preact/signals";
import { Sound } from "../../audio/sound.ts";
import { volumes } from "../volumes.ts";

/** The game's sound until `signal` aborts, at the remembered volumes, from the first moment that the browser allows it. */
export function pageSound(signal: AbortSignal): Sound {
  const sound = new Sound();
  const stopFollowing = effect(() => {
    sound.volume = volumes.volume.value;
    sound.musicVolume = volumes.music.value;
  });
  for (const gesture of ["mousedown", "pointerup", "keydown"]) {
    addEventListener(gesture, () => sound.resume(), { signal });
  }
  signal.addEventListener("abort", stopFollowing);
  signal.addEventListener("abort", () => sound.destroy());
  return sound;
}
