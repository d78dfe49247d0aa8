import { Random } from "@nexusfall/shared/math/random";
import { type Brush, crystalOffset, fade, glow, HEIGHT, HORIZON, polygon, SIDES, tint } from "./brush.ts";

const RIDGES = [
  { height: 250, step: 70, colours: ["#2b2b4d", "#6b4660"] },
  { height: 165, step: 55, colours: ["#1a1d37", "#47365a"] },
  { height: 80, step: 38, colours: ["#0f1326", "#262542"] },
];

function paintSky(brush: Brush, halfWidth: number, random: Random): void {
  brush.fillStyle = fade(brush, 0, HORIZON, ["#05070f", "#0a1024", "#171b3b", "#3b2c52", "#b0605a"]);
  brush.fillRect(-halfWidth, 0, 2 * halfWidth, HEIGHT);
  for (let star = 0; star < halfWidth / 4; star++) {
    const y = random.next() ** 1.6 * 420;
    const size = random.between(0.8, 2);
    brush.fillStyle = tint("220 232 255", random.next() * (1 - y / 420));
    brush.fillRect(random.between(-halfWidth, halfWidth), y, size, size);
  }
  glow(brush, 0, HORIZON, [900, 260], "255 170 110", 0.6);
  for (let cloud = 0; cloud < 26; cloud++) {
    const x = random.between(-halfWidth, halfWidth);
    const size = [random.between(200, 460), random.between(8, 22)];
    glow(brush, x, random.between(250, 540), size, SIDES[Number(x > 0)].light, 0.13);
  }
}

/** Low in the middle, so that the armies meet against the last of the light. */
function paintRidges(brush: Brush, halfWidth: number, random: Random): void {
  for (const { height, step, colours } of RIDGES) {
    const points = [-halfWidth, HORIZON + 1];
    for (let x = -halfWidth; x < halfWidth + step * 2; x += step * random.between(0.4, 1.3)) {
      const valley = 0.18 + 0.82 * Math.min(1, Math.abs(x) / 800);
      points.push(
        x,
        HORIZON -
          height * valley * (0.72 + 0.16 * Math.sin(x / step / 1.3 + height) + random.between(-0.13, 0.13)),
      );
    }
    polygon(brush, fade(brush, HORIZON - height, HORIZON, colours), [
      ...points,
      halfWidth + step * 2,
      HORIZON + 1,
    ]);
  }
}

function paintGround(brush: Brush, halfWidth: number, random: Random): void {
  brush.fillStyle = fade(brush, HORIZON, HEIGHT, ["#3a3350", "#1b1e31", "#0e1220", "#080a12"]);
  brush.fillRect(-halfWidth, HORIZON, 2 * halfWidth, HEIGHT);
  for (let slab = 0; slab < halfWidth / 3; slab++) {
    const near = random.next() ** 1.5;
    const [x, y] = [random.between(-halfWidth, halfWidth), HORIZON + 6 + near * 300];
    const size = (8 + near * 70) * random.between(0.5, 1.4);
    const fill = slab % 2 ? "rgb(4 6 14 / 0.3)" : "rgb(150 165 215 / 0.05)";
    polygon(brush, fill, [
      x - size,
      y,
      x - size / 3,
      y - size / 9,
      x + size,
      y - size / 20,
      x + size / 2,
      y + size / 10,
    ]);
  }
}

function paintShrines(brush: Brush, halfWidth: number, random: Random): void {
  for (const { sign, light } of SIDES) {
    const x = sign * crystalOffset(halfWidth);
    glow(brush, x, 480, [560, 560], light, 0.5);
    glow(brush, x, 300, [42, 700], light, 0.55);
    glow(brush, x, HORIZON + 50, [760, 150], light, 0.6);
    for (const offset of [-125, 130, -85, 95, -45, 50, 0]) {
      const [foot, top] = [
        x + offset,
        HORIZON + 30 - random.between(50, 75) - Math.abs(offset) * (Math.abs(offset) < 100 ? 0.9 : 0),
      ];
      const tip = foot + offset * 0.22;
      polygon(brush, "#0b0e1b", [foot - 38, HORIZON + 36, tip, top, foot + 38, HORIZON + 36]);
      const lit = fade(brush, top, HORIZON + 36, [tint(light, 0.75), tint(light, 0)]);
      polygon(brush, lit, [foot - (offset < 0 ? -38 : 38), HORIZON + 36, tip, top, foot, HORIZON + 36]);
    }
  }
}

/** All that stands still. */
export function paintLandscape(brush: Brush, halfWidth: number): void {
  for (const paint of [paintSky, paintRidges, paintGround, paintShrines])
    paint(brush, halfWidth, new Random(7));
}
