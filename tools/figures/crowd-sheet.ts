import type { Vec } from "@nexusfall/shared/math/vec";
import type { Scenario } from "../../server/scenario/parse.ts";

export const INK = {
  ground: "#f6f4ee",
  wall: "#5b5f68",
  nexus: "#8a4fb8",
  held: "#9aa0a8",
  path: "#2b3442",
  chosen: "#1f9d55",
};
/** By team, then state: waiting, moving, attacking. */
export const TEAM_INK = [
  ["#a9c4ee", "#3277e6", "#0b2a66"],
  ["#f0b9ae", "#e5492e", "#6b1204"],
];

const SHEET_WIDTH = 900;
const GAP = 8;
const TITLE_HEIGHT = 24;

/** Its shapes are in world units. */
export interface Panel {
  title: string;
  shapes: string[];
}

function round(value: number): number {
  return Number(value.toFixed(2));
}

export function disc({ x, y }: Vec, radius: number, fill: string): string {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${radius}" fill="${fill}"/>`;
}

export function line(points: Vec[], stroke: string, pixels: number): string {
  const list = points.map(({ x, y }) => `${round(x)},${round(y)}`).join(" ");
  return `<polyline points="${list}" fill="none" stroke="${stroke}" stroke-width="${pixels}" vector-effect="non-scaling-stroke"/>`;
}

export function label({ x, y }: Vec, text: string): string {
  return `<text transform="translate(${round(x)} ${round(y)}) scale(.014)" y="5" text-anchor="middle">${text}</text>`;
}

export function scenery({ walls, nexuses }: Scenario): string[] {
  return [
    ...walls.map(
      ({ x, y, width, height }) =>
        `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" fill="${INK.wall}"/>`,
    ),
    ...nexuses.map((nexus) => disc(nexus, nexus.radius, INK.nexus)),
  ];
}

/** Panels side by side, each showing the same part of the arena: left, top, width and height. */
export function sheet(view: [number, number, number, number], columns: number, panels: Panel[]): string {
  const width = (SHEET_WIDTH - GAP) / columns - GAP;
  const height = (width * view[3]) / view[2];
  const total = round(Math.ceil(panels.length / columns) * (height + TITLE_HEIGHT) + GAP);
  const drawn = panels.map(({ title, shapes }, index) => {
    const x = round(GAP + (index % columns) * (width + GAP));
    const y = round(TITLE_HEIGHT + Math.floor(index / columns) * (height + TITLE_HEIGHT));
    const frame = `x="${x}" y="${y}" width="${round(width)}" height="${round(height)}"`;
    return `<text x="${x}" y="${y - 7}">${title}</text><rect ${frame} fill="${INK.ground}"/><svg ${frame} viewBox="${view.join(" ")}">${shapes.join("")}</svg>`;
  });
  const open = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SHEET_WIDTH} ${total}" font-family="sans-serif" font-size="14">`;
  return `${open}<rect width="100%" height="100%" fill="#fff"/>\n${drawn.join("\n")}\n</svg>\n`;
}
