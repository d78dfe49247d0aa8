import { effect } from "@preact/signals";
import { Sound } from "../../audio/sound.ts";
import { volumes } from "../volumes.ts";

/** The game's sound, at the remembered volumes, from the first moment that the browser allows it. */
export class Speaker {
  readonly sound = new Sound();

  constructor(signal: AbortSignal) {
    const stopFollowing = effect(() => {
      this.sound.volume = volumes.volume.value;
      this.sound.musicVolume = volumes.music.value;
    });
    for (const gesture of ["mousedown", "pointerup", "keydown"]) {
      addEventListener(gesture, () => this.sound.resume(), { signal });
    }
    signal.addEventListener("abort", stopFollowing);
    signal.addEventListener("abort", () => this.sound.destroy());
  }
}
