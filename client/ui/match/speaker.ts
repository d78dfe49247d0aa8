import { Sound } from "../../audio/sound.ts";
import { recall, remember } from "../preferences.ts";

/** The game's sound, at the remembered volume, from the first moment that the browser allows it. */
export class Speaker {
  readonly sound = new Sound();

  constructor(signal: AbortSignal) {
    const volume = Number.parseFloat(recall("volume") ?? "");
    if (Number.isFinite(volume)) this.sound.volume = volume;
    for (const gesture of ["mousedown", "pointerup", "keydown"]) {
      addEventListener(gesture, () => this.sound.resume(), { signal });
    }
    signal.addEventListener("abort", () => this.sound.destroy());
  }

  setVolume(volume: number): void {
    this.sound.volume = volume;
    remember("volume", String(volume));
  }
}
