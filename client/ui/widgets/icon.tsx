import type { JSX } from "preact";

/** Strokes on a grid of 24. */
const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 7",
  scoreboard: "M3 20h18M5 20v-8h4.5M9.5 20V5h5v15M14.5 9H19v11",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  link: "M10 14l4-4M11 6.5l1.5-1.5a4.6 4.6 0 016.5 6.5L17.5 13M13 17.5L11.5 19A4.6 4.6 0 015 12.5L6.5 11",
  swords: "M4 4l13 13M14 19l5-5M17 17l3 3M20 4L7 17M10 19l-5-5M7 17l-3 3",
  boss: "M12 3a8 8 0 00-8 8c0 3 1.5 5 4 6v4h8v-4c2.5-1 4-3 4-6a8 8 0 00-8-8zM8 10.5l2 1.5M16 10.5L14 12M12 18v3",
  flask: "M9 3h6M10 3v6L4.5 19a1.3 1.3 0 001 2h13a1.3 1.3 0 001-2L14 9V3M7.5 15h9",
  gamepad: "M7 7h10a5 6 0 012 11.5L15.5 15h-7L5 18.5A5 6 0 017 7zM6.5 11h3M8 9.5v3M16 11h.1",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  phone: "M7 2h10v20H7zM11 18.5h2",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  step: "M5 5l10 7-10 7zM19 5v14",
  restart: "M4 4v5h5M4.5 9A8 8 0 114.5 15",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  swap: "M16 3l4 4-4 4M20 7H5M8 13l-4 4 4 4M4 17h15",
  grave: "M3 21h18M6 21V9a6 6 0 0112 0v12M12 8v7M9.5 10.5h5",
  nexus: "M12 2l6 9-6 11-6-11zM6 11h12",
  dash: "M11 5l7 7-7 7M17 5l6 7-6 7M1 12h10M3 7.5h4M3 16.5h4",
  banner: "M6 22V2M6 4h14l-4 4.5 4 4.5H6",
  summon:
    "M12 4a3 3 0 100 6 3 3 0 000-6zM7 20v-2a5 5 0 0110 0v2M5 8a2 2 0 100 4M2 19v-1a3 3 0 012-3M19 8a2 2 0 110 4M22 19v-1a3 3 0 00-2-3",
};
export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
