import type { Vec } from "@nexusfall/shared/math/vec";
import { CanvasSource } from "pixi.js";
import { type AtlasSprite, blankSprite, createContext2D, placeSprite } from "../gpu/atlas.ts";
import { SpriteBatch } from "../gpu/sprite-batch.ts";
import { paint } from "../gpu/tint.ts";
import { COLOUR, css, TEAM_MARK } from "../palette.ts";
import type { Frame } from "./frame.ts";
import { barHeight, heroScale } from "./heroes.ts";

/** In CSS pixels. A longer name is squeezed to fit. */
const TAG = { width: 150, height: 20, font: "700 12px system-ui, sans-serif" };
const ELBOW_ROOM = { x: 42, y: 15 };
const SHARPNESS = 2;

/** A name over each hero, the same size at any zoom. Names are lettered again only when one changes. */
export class NameTags {
  private readonly sheet = new CanvasSource({ resource: createContext2D(1, 1).canvas });
  readonly batch = new SpriteBatch(this.sheet);
  private lettered: string[] = [];
  private tags: AtlasSprite[] = [];

  draw(frame: Frame, labels: readonly string[]): void {
    const { heroes, self } = frame.scene;
    if (labels.some((text, id) => text !== this.lettered[id])) this.letter(labels);
    // A tag gives way to the player's own hero, and to any tag already placed.
    const taken: Vec[] = [];
    for (const hero of self ? [self, ...heroes.filter((other) => other !== self)] : heroes) {
      const text = labels[hero.id];
      const spot = { x: hero.x, y: barHeight(frame, hero) - 0.1 * heroScale(frame) };
      const crowded =
        hero !== self &&
        (coversSelf(frame, spot) || taken.some((other) => overlap(spot, other, frame.pixel)));
      if (!text || hero.health <= 0 || crowded) continue;
      taken.push(spot);
      const colour = hero === self ? COLOUR.self : hero.team ? 0xffa890 : TEAM_MARK[hero.team];
      this.batch.put(this.tags[hero.id], spot.x, spot.y, frame.pixel, paint(colour));
    }
    this.batch.flush();
  }

  destroy(): void {
    this.batch.destroy();
    this.sheet.destroy();
  }

  /** A row for each hero, all on one sheet. */
  private letter(labels: readonly string[]): void {
    this.lettered = [...labels];
    const context = createContext2D(
      TAG.width * SHARPNESS,
      TAG.height * SHARPNESS * Math.max(labels.length, 1),
    );
    const { canvas } = context;
    context.scale(SHARPNESS, SHARPNESS);
    Object.assign(context, {
      font: TAG.font,
      textAlign: "center",
      textBaseline: "middle",
      lineJoin: "round",
    });
    Object.assign(context, { lineWidth: 3.5, strokeStyle: css(COLOUR.ink), fillStyle: css(0xe8e8e8) });
    this.tags = labels.map((text, row) => {
      const place = [text, TAG.width / 2, TAG.height * (row + 0.5), TAG.width - 6] as const;
      context.save();
      // Stacked accents would reach into the next name.
      context.clip(new Path2D(`M0 ${TAG.height * row + 0.5}h${TAG.width}v${TAG.height - 1}H0z`));
      context.strokeText(...place);
      context.fillText(...place);
      context.restore();
      const tag = blankSprite({ left: -TAG.width / 2, top: -TAG.height, right: TAG.width / 2, bottom: 0 });
      const height = TAG.height * SHARPNESS;
      placeSprite(tag, { x: 0, y: row * height, width: canvas.width, height }, canvas);
      return tag;
    });
    this.sheet.resource = canvas;
    this.sheet.update();
  }
}

function coversSelf(frame: Frame, { x, y }: Vec): boolean {
  const {
    scene: { self },
    pixel,
  } = frame;
  if (!self || Math.abs(x - self.x) > ELBOW_ROOM.x * pixel + heroScale(frame) / 2) return false;
  return y > barHeight(frame, self) && y < self.y + heroScale(frame) + ELBOW_ROOM.y * pixel;
}

function overlap(a: Vec, b: Vec, pixel: number): boolean {
  return Math.abs(a.x - b.x) < ELBOW_ROOM.x * pixel && Math.abs(a.y - b.y) < ELBOW_ROOM.y * pixel;
}
