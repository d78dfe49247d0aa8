import { type Brush, glow, HEIGHT } from "./brush.ts";

/** Flying left, with the origin in the chest. */
const BODY = new Path2D(
  "M-94-14l14-9 8-3 20-13-8 13 14-4-8 7Q-38-22-26-8Q0-14 26 0Q52 14 78 4Q100-6 118 2l6-6 14 14-20 1 1-5" +
    "Q98 0 80 11Q52 26 26 16l14 14-16-2-14-10Q-6 22-16 16l2 12-12-2-4-16Q-44-10-62-11l-24 10 13-13z",
);
const WING = new Path2D("M-20-4Q-14-40-34-62l-6-13 12 8Q20-114 88-104Q58-92 64-66Q38-68 42-38Q18-38 22 2z");
const SILHOUETTE = "#0c0a1c";
const FAR_WING = "#261340";

/** The boss hangs in the sky, between the title and the red crystal. */
export function paintDragon(brush: Brush, halfWidth: number, seconds: number): void {
  const beat = Math.cos(seconds * 2.4);
  const sway = Math.sin(seconds * 0.35);
  const paintWing = (fill: string, lean: number): void => {
    brush.save();
    brush.transform(1, 0, lean, 0.55 + 0.45 * beat, 0, 0);
    brush.fillStyle = fill;
    brush.fill(WING);
    brush.restore();
  };
  brush.save();
  // An upright screen has room only below the menu.
  const [size, x, y] = halfWidth < HEIGHT / 2 ? [0.6, 0, 545] : [0.9, Math.min(halfWidth * 0.47, 560), 490];
  brush.transform(size, 0, 0, size, x + sway * 20, y + beat * 6);
  brush.rotate(sway * 0.06 - 0.16);
  glow(brush, 0, -20, [260, 190], "190 80 255", 0.4);
  paintWing(FAR_WING, 0.42);
  paintWing(SILHOUETTE, -0.1);
  brush.fillStyle = SILHOUETTE;
  brush.fill(BODY);
  glow(brush, -74, -20, [5, 4], "255 140 230", 1);
  glow(brush, -90, -8, [26, 20], "255 60 180", 0.7);
  brush.restore();
}
