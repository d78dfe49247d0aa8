import type { BossPhase } from "@nexusfall/shared/content/boss";
import type { UnitMark } from "@nexusfall/shared/protocol/lab";

export const INK = {
  night: "#090c14",
  text: "#e8eefb",
  muted: "#9ba8c2",
  wall: "#4a5470",
  free: "#6fe39a",
  blocked: "#ff5470",
  chosen: "#ffd45e",
  desired: "#e8eefb",
  target: "#ff9d5c",
  flow: "#6db8ff",
} as const;

export const MARK_COLOURS: Record<UnitMark, string> = {
  blue: "#8fd0ff",
  red: "#f0804e",
  holding: "#66728f",
  attacking: "#ffd45e",
  stuck: "#ff4d8d",
};

export const PHASE_COLOURS: Record<BossPhase, string> = {
  idle: "#9ba8c2",
  orbit: "#5cc8ff",
  stage: "#b48cff",
  hold: "#ffd45e",
  charge: "#ff5470",
  recover: "#6fe39a",
  stunned: "#fff3b0",
  soar: "#7f8cff",
  inhale: "#e6a0d0",
  breathe: "#ff9d5c",
  loom: "#c8e65c",
  slither: "#5cc8ff",
  burrow: "#b0885c",
  breach: "#ff9d5c",
  rear: "#ffd45e",
  rush: "#ff5470",
  bask: "#6fe39a",
  bristle: "#c8e65c",
  coil: "#b48cff",
  squeeze: "#e6a0d0",
  march: "#5cc8ff",
  stamp: "#ff9d5c",
  beam: "#e6a0d0",
  hurl: "#b0885c",
  smash: "#c8e65c",
  repelled: "#b48cff",
};
