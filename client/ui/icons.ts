import { svg } from "./dom.ts";
import { ICONS, type IconName } from "./widgets/icon.tsx";

export type { IconName };

export function icon(name: IconName): SVGElement {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );
}
