import { centreOf, clampToArena } from "@nexusfall/shared/content/terrain";
import { approachShare, clamp, lerp, smoothstep } from "@nexusfall/shared/math/scalar";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { add, distance, lerpVec, scale, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import type { HeroView, Scene } from "../net/scene.ts";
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

/** The least that the view holds. Wherever it leans, 36 x 20 u round the hero are left for the boss's orbit. */
const FOLLOW_AREA: Size = { width: 39, height: 25 };
/** How far the view leans toward the player's aim. A screen has width to spare, and every lean moves the mouse's aim. */
const LEAN: Vec = { x: 1.5, y: 2.5 };
/** A round is seen whole for `hold` seconds and then closed in on, by a player who is there within `latest`. */
const OPENING = { hold: 0.9, ease: 1.6, latest: 2 };
const OVERVIEW_SECONDS = 0.35;
/** How far the view may trail what it follows. It is that much larger on every side. */
const SLACK: Vec = { x: 0.9, y: 0.5 };
const DIRECTOR_AREA: Size = { width: 46, height: 26 };
const ARENA_MARGIN = 3;
const MAX_PIXELS_PER_UNIT = 110;
/** A target that moves further than this in a frame is a new one, and is glided to. */
const JUMP = 5;
const HALF_LIFE = { follow: 0.06, glide: 0.13, lean: 0.4, director: 0.45, zoom: 0.12 };

/** Which part of the world is on screen. Screen points are CSS pixels from the canvas's top left corner. */
export class Camera {
  mode: CameraMode = { kind: "director" };
  /** While true, a camera that follows something shows the whole arena instead. */
  overview = false;
  readonly view: Rect = { x: 0, y: 0, width: 1, height: 1 };
  pixelsPerUnit = 1;

  private screen: Size = { width: 1, height: 1 };
  private arena: Size = FOLLOW_AREA;
  private readonly director = new Director();
  private followed: Vec = { x: 0, y: 0 };
  private followedMode: CameraMode | null = null;
  private followZoom = 1;
  private lean: Vec = ZERO;
  /** The following view, before an overview or the opening widens it. */
  private near = { centre: ZERO, zoom: 1 };
  /** From 0 to 1: how far the overview has opened. */
  private overviewShare = 0;
  private round = NaN;
  /** The world's time when the player first saw this round, if that was at its start. */
  private openedAt = -Infinity;
  private gliding = false;
  /** False until the view has been set for this screen and world: the first framing is a cut. */
  private framed = false;

  resize(width: number, height: number): void {
    this.screen = { width: Math.max(width, 1), height: Math.max(height, 1) };
    this.framed = false;
    this.place(this.view, this.pixelsPerUnit);
  }

  /** For a `calm` player, who wants reduced motion, it cuts instead of gliding, and is wider instead of leaning. */
  update(scene: Scene, seconds: number, calm = false): void {
    if (this.arena === FOLLOW_AREA) this.place(centreOf(scene.terrain), this.fit(scene.terrain));
    this.arena = scene.terrain;
    const step = this.framed && !scene.jumped ? seconds : Infinity;
    this.framed = true;
    if (scene.round !== this.round) this.openedAt = isOpening(scene) ? scene.time : -Infinity;
    this.round = scene.round;

    const { mode } = this;
    const target = mode.kind === "hero" ? scene.heroes[mode.id] : mode.kind === "boss" ? scene.boss : null;
    // A player gains nothing by what they zoomed to while watching.
    if (!target || scene.self) this.followZoom = 1;
    if (target) {
      this.follow(target, target === scene.self ? scene.self : null, step, calm);
      this.widen(scene.time, step, calm);
      return;
    }
    this.followedMode = null;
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

  /** `own` is the target again, if it is the player's hero. */
  private follow(target: Vec, own: HeroView | null, seconds: number, calm: boolean): void {
    if (this.followedMode) this.place(this.near.centre, this.near.zoom);
    if (!isSameMode(this.mode, this.followedMode) || distance(target, this.followed) > JUMP)
      this.gliding = true;
    this.followedMode = this.mode;
    this.followed = { x: target.x, y: target.y };

    const leans = own && own.health > 0 && !calm;
    const lean = leans ? { x: Math.cos(own.aim) * LEAN.x, y: Math.sin(own.aim) * LEAN.y } : ZERO;
    this.lean = lerpVec(this.lean, lean, approachShare(seconds, HALF_LIFE.lean));
    const centre = add(target, this.lean);
    const zoom = this.closeUp(own?.abilities.weapon.range, calm ? ZERO : LEAN) * this.followZoom;
    if (this.gliding) this.ease(centre, zoom, calm ? Infinity : seconds, HALF_LIFE.glide);
    else this.ease(centre, zoom, seconds, HALF_LIFE.follow);

    const leashed = {
      x: clamp(this.view.x, centre.x - SLACK.x, centre.x + SLACK.x),
      y: clamp(this.view.y, centre.y - SLACK.y, centre.y + SLACK.y),
    };
    if (distance(leashed, this.view) < SLACK.x) this.gliding = false;
    if (!this.gliding) this.place(leashed, this.pixelsPerUnit);
    this.near = { centre: { x: this.view.x, y: this.view.y }, zoom: this.pixelsPerUnit };
  }

  /** Moves each edge of the view a share of the way to the arena's, so what is followed never leaves it. */
  private widen(time: number, seconds: number, calm: boolean): void {
    const change = calm ? 1 : seconds / OVERVIEW_SECONDS;
    this.overviewShare = clamp(this.overviewShare + (this.overview ? change : -change), 0, 1);
    const opening = 1 - clamp((time - this.openedAt - OPENING.hold) / OPENING.ease, 0, 1);
    const share = smoothstep(Math.max(this.overviewShare, calm ? Math.round(opening) : opening));
    if (share === 0) return;
    const { centre, zoom } = this.near;
    this.place(lerpVec(centre, centreOf(this.arena), share), 1 / lerp(1 / zoom, 1 / this.widest(), share));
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

  private roam(centre: Vec, zoom: number): void {
    this.place(clampToArena(this.arena, centre), this.limitZoom(zoom));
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

  /** The zoom at which a view that leans this far shows a weapon's whole range. */
  private closeUp(range = 0, lean = LEAN): number {
    const reach = { width: 2 * Math.max(range - lean.x, 0), height: 2 * Math.max(range - lean.y, 0) };
    return Math.min(this.fit(FOLLOW_AREA, SLACK), this.fit(reach, SLACK));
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

/** A match, which has nexuses, has only just begun, and the viewer plays in it. */
function isOpening({ self, time, nexuses }: Scene): boolean {
  return self !== null && nexuses.length > 0 && time < OPENING.latest;
}

function isSameMode(mode: CameraMode, other: CameraMode | null): boolean {
  return mode.kind === "hero" && other?.kind === "hero" ? mode.id === other.id : mode.kind === other?.kind;
}
