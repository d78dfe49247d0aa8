import { type Signal, signal } from "@preact/signals";
import { recall, remember } from "./preferences.ts";

/** What a player can turn off in the picture. */
export const COMFORTS = ["shake", "flashes"] as const;
type Comfort = (typeof COMFORTS)[number] | "autoAim";

export const comforts: Record<Comfort, Signal<boolean>> = {
  shake: signal(recall("shake") !== "off"),
  flashes: signal(recall("flashes") !== "off"),
  autoAim: signal(recall("autoAim") === "on"),
};

export function toggleComfort(name: Comfort): void {
  comforts[name].value = !comforts[name].value;
  remember(name, comforts[name].value ? "on" : "off");
}
