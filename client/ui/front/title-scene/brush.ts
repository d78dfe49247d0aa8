export type Brush = CanvasRenderingContext2D;

/** The scene is `HEIGHT` tall, with x = 0 in the middle and as much to each side as the window allows. */
export const HEIGHT = 1000;
export const HORIZON = 690;

export interface Side {
  /** -1 is the left. */
  sign: number;
  /** Red, green and blue, for `tint`. */
  light: string;
  /** Darkest first. */
  shades: [string, string, string, string];
}

export const SIDES: Side[] = [
  { sign: -1, light: "90 175 255", shades: ["#1d4f96", "#3f93dc", "#9adcff", "#eefaff"] },
  { sign: 1, light: "255 90 45", shades: ["#8a1d18", "#dc4224", "#ff9257", "#ffe2b8"] },
];

/** How far from the middle each crystal stands. */
export function crystalOffset(halfWidth: number): number {
  return Math.min(halfWidth * 0.76, 860);
}

export function tint(light: string, opacity: number): string {
  return `rgb(${light} / ${opacity})`;
}

/** `points` are x, y, x, y and so on. */
export function polygon(brush: Brush, fill: Brush["fillStyle"], points: number[]): void {
  brush.beginPath();
  for (let i = 0; i < points.length; i += 2) brush.lineTo(points[i], points[i + 1]);
  brush.fillStyle = fill;
  brush.fill();
}

export function fade(brush: Brush, top: number, bottom: number, colours: string[]): CanvasGradient {
  const gradient = brush.createLinearGradient(0, top, 0, bottom);
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** Adds an ellipse of light. */
export function glow(
  brush: Brush,
  x: number,
  y: number,
  [wide, tall]: number[],
  light: string,
  opacity: number,
): void {
  const gradient = brush.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (const share of [0, 0.2, 0.4, 0.6, 0.8, 1])
    gradient.addColorStop(share, tint(light, opacity * (1 - share) ** 2));
  brush.save();
  brush.transform(wide, 0, 0, tall, x, y);
  brush.globalCompositeOperation = "lighter";
  brush.fillStyle = gradient;
  brush.fillRect(-1, -1, 2, 2);
  brush.restore();
}
