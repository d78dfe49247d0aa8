import type { JSX } from "preact";
import { Glyph } from "../ui/widgets/icon.tsx";

/** Strokes on a grid of 24, as the game's other icons are. */
const ICONS = {
  backwards: "M11 5l-9 7 9 7zM21 5l-9 7 9 7z",
  stepBack: "M19 5L9 12l10 7zM5 5v14",
  share: "M12 15V3M7.5 7.5L12 3l4.5 4.5M5 12v9h14v-9",
  download: "M12 3v12M7.5 10.5L12 15l4.5-4.5M4 20h16",
  film: "M3 6h13v12H3zM16 10l5-3v10l-5-3",
  file: "M3 5h7l2 3h9v12H3z",
  back: "M15 4l-8 8 8 8",
  star: "M12 3l2.7 6 6.3.7-4.7 4.3 1.3 6.5-5.6-3.3-5.6 3.3 1.3-6.5L3 9.7 9.3 9z",
};

export function ReplayIcon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return <Glyph strokes={ICONS[name]} />;
}
