import { climateOf } from "../art/climates.ts";
import { noise } from "../art/ground-textures.ts";
import { paint } from "../gpu/tint.ts";
import { FINE_DETAIL, type Frame } from "./frame.ts";

/** There is one mote in each square of this size. */
const CELL = 4.5;

/** Embers, leaves or snow. The squares blow along with the wind, so nothing need be remembered. */
export function drawWeather({ scene, view, field, clock, calm, pixel }: Frame): void {
  const { weather } = climateOf(scene.terrain);
  if (!weather || calm || pixel > FINE_DETAIL) return;
  const [blownX, blownY] = [weather.x * clock, weather.y * clock];
  const firstColumn = Math.floor((view.x - view.width / 2 - blownX) / CELL) - 1;
  const firstRow = Math.floor((view.y - view.height / 2 - blownY) / CELL) - 1;
  for (let row = firstRow; row < firstRow + view.height / CELL + 3; row++) {
    for (let column = firstColumn; column < firstColumn + view.width / CELL + 3; column++) {
      const [chance, other] = [noise(column, row), noise(column + 99, row)];
      const sway = Math.sin(clock * (0.8 + chance) + other * 20);
      const x = (column + chance) * CELL + blownX + sway * 0.6;
      const y = (row + other) * CELL + blownY;
      field.put(
        weather.sprite,
        x,
        y,
        weather.size * (0.7 + 0.6 * other),
        paint(weather.colour, 0.6 + 0.2 * sway),
        sway * 2,
      );
    }
  }
}
