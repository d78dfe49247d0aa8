import type { Vec } from "@nexusfall/shared/math/vec";
import { CanvasSource, Container, Sprite, Texture } from "pixi.js";
import { createContext2D } from "../gpu/atlas.ts";
import { COLOUR, css, TEAM_MARK } from "../palette.ts";
import type { Frame } from "./frame.ts";
import { heroScale } from "./heroes.ts";

/** In CSS pixels. A longer name is squeezed to fit. */
const TAG = { width: 150, height: 20, font: "700 12px system-ui, sans-serif" };
const ELBOW_ROOM = { x: 42, y: 15 };
const SHARPNESS = 2;

/** A name over each hero, the same size at any zoom. It is lettered again only when it changes. */
export class NameTags {
  readonly container = new Container();
  private readonly tags: { sprite: Sprite; text: string }[] = [];

  draw(frame: Frame, labels: readonly string[]): void {
    const { heroes, self } = frame.scene;
    for (const { sprite } of this.tags) sprite.visible = false;
    // A tag gives way to the player's own hero, and to any tag already placed.
    const taken: Vec[] = self ? [self, { x: self.x, y: self.y + 2 * ELBOW_ROOM.y * frame.pixel }] : [];
    for (const hero of self ? [self, ...heroes.filter((other) => other !== self)] : heroes) {
      const text = labels[hero.id];
      const spot = { x: hero.x, y: hero.y - 1.46 * heroScale(frame) };
      const crowded = hero !== self && taken.some((other) => overlap(spot, other, frame.pixel));
      if (!text || hero.health <= 0 || crowded) continue;
      taken.push(spot);
      const sprite = this.lettered(hero.id, text);
      sprite.visible = true;
      sprite.tint = hero === self ? COLOUR.self : hero.team ? 0xffa890 : TEAM_MARK[hero.team];
      sprite.position.copyFrom(spot);
      sprite.scale.set(frame.pixel / SHARPNESS);
    }
  }

  destroy(): void {
    this.container.destroy({ children: true, texture: true, textureSource: true });
  }

  private lettered(id: number, text: string): Sprite {
    while (this.tags.length <= id) {
      const sprite = this.container.addChild(new Sprite({ anchor: { x: 0.5, y: 1 }, visible: false }));
      sprite.texture = new Texture({ source: new CanvasSource({ resource: letter("") }) });
      this.tags.push({ sprite, text: "" });
    }
    const tag = this.tags[id];
    if (tag.text !== text) {
      tag.text = text;
      tag.sprite.texture.source.resource = letter(text);
      tag.sprite.texture.source.update();
    }
    return tag.sprite;
  }
}

function overlap(a: Vec, b: Vec, pixel: number): boolean {
  return Math.abs(a.x - b.x) < ELBOW_ROOM.x * pixel && Math.abs(a.y - b.y) < ELBOW_ROOM.y * pixel;
}

function letter(text: string): HTMLCanvasElement {
  const context = createContext2D(TAG.width * SHARPNESS, TAG.height * SHARPNESS);
  context.scale(SHARPNESS, SHARPNESS);
  Object.assign(context, { font: TAG.font, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  Object.assign(context, { lineWidth: 3.5, strokeStyle: css(COLOUR.ink), fillStyle: css(0xe8e8e8) });
  const place = [text, TAG.width / 2, TAG.height / 2, TAG.width - 6] as const;
  context.strokeText(...place);
  context.fillText(...place);
  return context.canvas;
}
