import { approachShare, clamp, lerp } from "@nexusfall/shared/math/scalar";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { add, distance, lerpVec, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { Scene } from "../net/scene.ts";
import { Director } from "./director.ts";

export type CameraMode =
  | { kind: "hero"; id: number }
  | { kind: "boss" }
  | { kind: "free" }
  | { kind: "director" }
  | { kind: "arena" };

interface Size {
  width: number;
  height: number;
}

/** The least that a player sees round their hero: room for the boss's orbit and wind-up. */
const FOLLOW_AREA: Size = { width: 36, height: 20 };
/** How far the view may trail what it follows. It is that much larger on every side. */
const SLACK: Vec = { x: 0.9, y: 0.5 };
const DIRECTOR_AREA: Size = { width: 46, height: 26 };
const ARENA_MARGIN = 3;
const MAX_PIXELS_PER_UNIT = 110;
/** A target that moves further than this in a frame is a new one, and is glided to. */
const JUMP = 5;
const HALF_LIFE = { follow: 0.06, director: 0.45, zoom: 0.12 };

/** Which part of the world is on screen. Screen points are CSS pixels from the canvas's top left corner. */
export class Camera {
  mode: CameraMode = { kind: "director" };
  readonly view: Rect = { x: 0, y: 0, width: 1, height: 1 };
  pixelsPerUnit = 1;

  private screen: Size = { width: 1, height: 1 };
  private arena: Size = FOLLOW_AREA;
  private readonly director = new Director();
  private followed: Vec = { x: 0, y: 0 };
  private followZoom = 1;
  private gliding = false;
  /** False until the view has been set for this screen and world: the first framing is a cut. */
  private framed = false;

  resize(width: number, height: number): void {
    this.screen = { width: Math.max(width, 1), height: Math.max(height, 1) };
    this.framed = false;
    this.place(this.view, this.pixelsPerUnit);
  }

  update(scene: Scene, seconds: number): void {
    if (this.arena === FOLLOW_AREA) this.place(centreOf(scene.terrain), this.fit(scene.terrain));
    this.arena = scene.terrain;
    const step = this.framed && !scene.jumped ? seconds : Infinity;
    this.framed = true;

    const { mode } = this;
    const target = mode.kind === "hero" ? scene.heroes[mode.id] : mode.kind === "boss" ? scene.boss : null;
    // A player sees as much as every other, whatever they zoomed to while watching.
    if (!target || target === scene.self) this.followZoom = 1;
    if (target) {
      this.follow(target, step);
      return;
    }
    this.gliding = true;
    if (mode.kind === "free") this.roam(this.view, this.pixelsPerUnit);
    else if (mode.kind === "arena") this.ease(centreOf(this.arena), this.widest(), step, HALF_LIFE.zoom);
    else this.direct(scene, step);
  }

  toWorld(cssPoint: Vec): Vec {
    return add(this.view, scale(subtract(cssPoint, centreOf(this.screen)), 1 / this.pixelsPerUnit));
  }

  toScreen(worldPoint: Vec): Vec {
    return add(centreOf(this.screen), scale(subtract(worldPoint, this.view), this.pixelsPerUnit));
  }

  /** Drags the world by this much, as a finger would: the view moves the other way. */
  panBy(cssDelta: Vec): void {
    this.lookAt(subtract(this.view, scale(cssDelta, 1 / this.pixelsPerUnit)));
  }

  lookAt(worldPoint: Vec): void {
    this.mode = { kind: "free" };
    this.roam(worldPoint, this.pixelsPerUnit);
  }

  /** A factor above 1 zooms in. A following camera keeps following; any other becomes free. */
  zoomAt(cssPoint: Vec, factor: number): void {
    if (this.mode.kind === "hero" || this.mode.kind === "boss") {
      const closeUp = this.closeUp();
      const [least, most] = [Math.min(this.widest(), closeUp), Math.max(MAX_PIXELS_PER_UNIT, closeUp)];
      this.followZoom = clamp(this.followZoom * factor, least / closeUp, most / closeUp);
      return;
    }
    const anchor = this.toWorld(cssPoint);
    const zoomed = this.limitZoom(this.pixelsPerUnit * factor);
    this.mode = { kind: "free" };
    this.roam(lerpVec(anchor, this.view, this.pixelsPerUnit / zoomed), zoomed);
  }

  private follow(target: Vec, seconds: number): void {
    if (distance(target, this.followed) > JUMP) this.gliding = true;
    this.followed = { x: target.x, y: target.y };
    this.ease(target, this.closeUp() * this.followZoom, seconds, HALF_LIFE.follow);

    const leashed = {
      x: clamp(this.view.x, target.x - SLACK.x, target.x + SLACK.x),
      y: clamp(this.view.y, target.y - SLACK.y, target.y + SLACK.y),
    };
    if (distance(leashed, this.view) < SLACK.x) this.gliding = false;
    if (!this.gliding) this.place(leashed, this.pixelsPerUnit);
  }

  private direct(scene: Scene, seconds: number): void {
    const zoom = Math.max(this.fit(DIRECTOR_AREA), this.widest());
    const focus = this.director.focus(scene, DIRECTOR_AREA, seconds);
    const middle = centreOf(this.arena);
    const freeX = Math.max(middle.x + ARENA_MARGIN - this.screen.width / zoom / 2, 0);
    const freeY = Math.max(middle.y + ARENA_MARGIN - this.screen.height / zoom / 2, 0);
    const centre = {
      x: clamp(focus.x, middle.x - freeX, middle.x + freeX),
      y: clamp(focus.y, middle.y - freeY, middle.y + freeY),
    };
    this.ease(centre, zoom, seconds, HALF_LIFE.director);
  }

  private roam({ x, y }: Vec, zoom: number): void {
    this.place({ x: clamp(x, 0, this.arena.width), y: clamp(y, 0, this.arena.height) }, this.limitZoom(zoom));
  }

  private ease(centre: Vec, zoom: number, seconds: number, halfLife: number): void {
    this.place(
      lerpVec(this.view, centre, approachShare(seconds, halfLife)),
      lerp(this.pixelsPerUnit, zoom, approachShare(seconds, HALF_LIFE.zoom)),
    );
  }

  private place({ x, y }: Vec, zoom: number): void {
    this.pixelsPerUnit = zoom;
    Object.assign(this.view, { x, y, width: this.screen.width / zoom, height: this.screen.height / zoom });
  }

  private limitZoom(zoom: number): number {
    return Math.max(Math.min(zoom, MAX_PIXELS_PER_UNIT), this.widest());
  }

  private closeUp(): number {
    return this.fit(FOLLOW_AREA, SLACK);
  }

  private widest(): number {
    return this.fit(this.arena, { x: ARENA_MARGIN, y: ARENA_MARGIN });
  }

  /** The greatest zoom that shows all of `area`, and `margin` on every side of it. */
  private fit(area: Size, margin: Vec = { x: 0, y: 0 }): number {
    return Math.min(
      this.screen.width / (area.width + 2 * margin.x),
      this.screen.height / (area.height + 2 * margin.y),
    );
  }
}

function centreOf(size: Size): Vec {
  return { x: size.width / 2, y: size.height / 2 };
}
