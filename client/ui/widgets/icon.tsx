import { type ClassName, classId, HERO_CLASSES } from "@nexusfall/shared/content/heroes/classes";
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
  siege: "M5 21V4h3v3h2.5V4h3v3H16V4h3v17zM10 21v-4a2 2 0 014 0v4M2 21h20",
  day: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15.5l2 2 4-4",
  flask: "M9 3h6M10 3v6L4.5 19a1.3 1.3 0 001 2h13a1.3 1.3 0 001-2L14 9V3M7.5 15h9",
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
  shield: "M12 2l8 3v7c0 5-4 8.5-8 10-4-1.5-8-5-8-10V5zM12 7v10M8 11h8",
  leap: "M3 17C5 5 15 3 18 15M14.5 12.5L18 16l3-4M12 21l-2-2M18 22v-2M23 21l1-2M12 22h11",
  wall: "M2 21h20M3 21V10l2.5-3L8 10v11M9.5 21V6L12 3l2.5 3v15M16 21V10l2.5-3L21 10v11",
  meteor: "M8 11a5 5 0 100 10 5 5 0 000-10zM11 12L21 3M7 10l6-6M14 17l6-6",
  line: "M2 18h20M5 18V7l-1.5 2M5 7l1.5 2M12 18V4l-1.5 2M12 4l1.5 2M19 18V7l-1.5 2M19 7l1.5 2",
  cavalry: "M6 21h13c0-9-1-16-9-17L9 2 8 5l-4 7 3 2 4-3c0 4-5 6-5 10zM9.5 8h.1",
  overview: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  talk: "M3 4h18v13H11l-5 4v-4H3zM8 9h8M8 12.5h5",
  mark: "M12 22S5 14.5 5 9.5a7 7 0 0114 0C19 14.5 12 22 12 22zM12 7.5a2 2 0 100 4 2 2 0 000-4z",
  keyboard: "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8",
  send: "M3 4l18 8-18 8 3-8zM6 12h7",
  mute: "M3 4h18v13H11l-5 4v-4H3zM9.5 8l5 5M14.5 8l-5 5",
  remove: "M10 4H4v16h6M10 12h11M17 8l4 4-4 4",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  gauge: "M4 19a10 10 0 1116 0M12 14l4-6",
  sliders: "M3 7h18M3 17h18M9 4v6M16 14v6",
  share: "M12 15V3M8 7l4-4 4 4M7 11H4v10h16V11h-3",
  backwards: "M11 5l-9 7 9 7zM21 5l-9 7 9 7z",
  stepBack: "M19 5L9 12l10 7zM5 5v14",
  download: "M12 3v12M7.5 10.5L12 15l4.5-4.5M4 20h16",
  film: "M3 6h13v12H3zM16 10l5-3v10l-5-3",
  file: "M3 5h7l2 3h9v12H3z",
  back: "M15 4l-8 8 8 8",
  star: "M12 3l2.7 6 6.3.7-4.7 4.3 1.3 6.5-5.6-3.3-5.6 3.3 1.3-6.5L3 9.7 9.3 9z",
  trophy: "M7 3h10v6a5 5 0 01-10 0zM7 5H3c0 4 2 6 4.5 6M17 5h4c0 4-2 6-4.5 6M12 14v6M8 21h8",
};
export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return <Glyph strokes={ICONS[name]} />;
}

export function ClassIcon({ name }: { name: ClassName }): JSX.Element {
  return <Glyph strokes={HERO_CLASSES[classId(name)].icon} />;
}

export function Glyph({ strokes }: { strokes: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={strokes} />
    </svg>
  );
}
