import { DEFAULT_SETUP } from "@nexusfall/shared/content/match";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import { add, type Vec } from "@nexusfall/shared/math/vec";
import { CanvasSource, Container } from "pixi.js";
import type { Scene } from "../net/scene.ts";
import { lightMap, liquidMap } from "./art/ground-textures.ts";
import type { Camera } from "./camera.ts";
import { CueReader } from "./cues.ts";
import { around, blankSprite, createContext2D, firstAtlas, wholeAtlas } from "./gpu/atlas.ts";
import { SlicedWork } from "./gpu/sliced-work.ts";
import { SpriteBatch } from "./gpu/sprite-batch.ts";
import { type Aiming, drawAimPreview } from "./layers/aim-preview.ts";
import { Armies } from "./layers/armies.ts";
import { BossLayer } from "./layers/boss.ts";
import { drawBossPointer } from "./layers/boss-pointer.ts";
import { drawDeployables } from "./layers/deployables.ts";
import { Effects } from "./layers/effects.ts";
import { drawFallen, drawFallenPointers } from "./layers/fallen.ts";
import { type Comfort, drift, type Frame } from "./layers/frame.ts";
import { drawGates } from "./layers/gates.ts";
import { Ground } from "./layers/ground.ts";
import { drawBullets, drawWarnings } from "./layers/hazards.ts";
import { HeroEffects } from "./layers/hero-effects.ts";
import { Heroes } from "./layers/heroes.ts";
import { drawCrystal, drawDais, drawFire } from "./layers/landmarks.ts";
import { NameTags } from "./layers/name-tags.ts";
import { drawOutposts } from "./layers/outposts.ts";
import { Props } from "./layers/props.ts";
import { dressTerrain } from "./layers/scenery.ts";
import { drawShots } from "./layers/shots.ts";
import { drawTimedWalls } from "./layers/timed-walls.ts";
import { drawWeather } from "./layers/weather.ts";
import { Zones } from "./layers/zones.ts";

/** After a longer frame, animation resumes rather than leaps. */
export const MAX_STEP = 0.25;

/** Turns each scene into the few things that PixiJS draws. */
export class SceneComposer {
  /** In world units. */
  readonly root = new Container();

  /** Blank until `warmUp`. */
  private readonly atlas = new CanvasSource({
    resource: createContext2D(1, 1).canvas,
    autoGenerateMipmaps: true,
    mipmapFilter: "nearest",
  });
  private readonly ground = new Ground();
  private readonly scenery = new SpriteBatch(this.atlas);
  private readonly floor = new SpriteBatch(this.atlas);
  private readonly field = new SpriteBatch(this.atlas);
  private readonly air = new SpriteBatch(this.atlas);
  private readonly sky = new SpriteBatch(this.atlas);
  private readonly nameTags = new NameTags();

  private readonly cues = new CueReader();
  private readonly effects = new Effects();
  private readonly armies = new Armies(this.effects);
  private readonly boss = new BossLayer(this.effects);
  private readonly heroes = new Heroes();
  private readonly heroEffects = new HeroEffects(this.effects);
  private readonly props = new Props(this.effects);
  private readonly zones = new Zones(this.effects);
  private round = NaN;
  private laid: { terrain: Terrain; layout: string } | null = null;
  private fires: Vec[] = [];
  private clock = 0;

  constructor(private readonly camera: Camera) {
    const { ground, scenery, floor, field, air, nameTags, sky } = this;
    this.root.addChild(
      ground.mesh,
      scenery.mesh,
      floor.mesh,
      field.mesh,
      air.mesh,
      nameTags.batch.mesh,
      sky.mesh,
    );
  }

  compose(
    scene: Scene,
    frameSeconds: number,
    labels: readonly string[],
    aiming: Aiming | null,
    comfort: Comfort,
  ): void {
    const isNew = scene.jumped || scene.round !== this.round;
    if (isNew) this.setScene(scene);
    const cut = isNew || scene.pace < 0;
    const seconds = Math.min(frameSeconds * Math.abs(scene.pace), MAX_STEP);
    this.clock += seconds;
    const { camera, effects, floor, field, air, sky, clock } = this;
    const frame: Frame = {
      scene,
      view: camera.view,
      seconds,
      clock,
      pixel: 1 / camera.pixelsPerUnit,
      calm: comfort.calm,
      shake: comfort.shake,
      flashes: comfort.flashes,
      floor,
      field,
      air,
      sky,
    };
    const cues = this.cues.read(scene);
    effects.update(frame, cues);
    for (const cue of cues) this.heroEffects.react(frame, cue);

    // From the ground up: what can hurt the player comes last, so that nothing hides it.
    effects.scars.draw(floor, frame);
    for (const nexus of scene.nexuses) drawDais(frame, nexus);
    drawTimedWalls(frame);
    drawGates(frame, effects);
    for (const fire of this.fires) drawFire(frame, fire, effects);
    this.armies.draw(frame, cut);
    for (const nexus of scene.nexuses) drawCrystal(frame, nexus, cues, effects);
    drawOutposts(frame, cues, effects);
    this.props.draw(frame, cues, cut);
    this.zones.draw(frame);
    drawDeployables(frame, effects);
    effects.sparks.draw(field, frame);
    effects.spells.draw(field, frame);
    drawWeather(frame);
    drawShots(frame, effects);
    drawFallen(frame, effects);
    if (aiming) drawAimPreview(frame, aiming);
    drawWarnings(frame);
    this.boss.draw(frame, cues, cut);
    effects.flares.draw(air, frame);
    this.heroes.draw(frame, cues);
    this.nameTags.draw(frame, labels);
    drawFallenPointers(frame);
    drawBullets(frame);
    drawBossPointer(frame);
    for (const batch of [floor, field, air, sky]) batch.flush();
    this.aim(frame);
  }

  /** Makes the scenery and the light of a terrain, unless it is the one that is laid. */
  *lay(terrain: Terrain): Generator<void, void> {
    const layout = layoutOf(terrain);
    if (layout === this.laid?.layout) return;
    this.laid = { terrain, layout };
    this.fires = dressTerrain(terrain, this.scenery);
    yield;
    this.ground.lay(terrain, yield* lightMap(terrain, this.fires), yield* liquidMap(terrain));
  }

  /** Must come before the first `compose`. The GPU compiles each kind of layer's shader while the atlas is painted. */
  *warmUp(render: () => void): Generator<void, void> {
    // A driver may put off its work until a pixel is really drawn.
    this.field.put(blankSprite(around(1)), 0, 0);
    this.field.flush();
    const layers = this.root.children;
    for (const layer of layers) layer.renderable = false;
    for (const layer of [this.ground.mesh, this.field.mesh]) {
      layer.renderable = true;
      render();
      yield;
    }
    yield* firstAtlas;
    this.loadAtlas();
    render();
    for (const layer of layers) layer.renderable = true;
  }

  /** Paints what `warmUp` left of the atlas, and says whether there was any. Frames may be drawn meanwhile. */
  *finishArt(): Generator<void, boolean> {
    const whole = yield* wholeAtlas;
    if (this.atlas.destroyed || this.atlas.resource === whole) return false;
    this.loadAtlas();
    if (this.laid) dressTerrain(this.laid.terrain, this.scenery);
    return true;
  }

  destroy(): void {
    const { ground, scenery, floor, field, air, sky, nameTags } = this;
    for (const layer of [ground, scenery, floor, field, air, sky, nameTags]) layer.destroy();
    this.root.destroy({ children: true });
    this.atlas.destroy();
  }

  private loadAtlas(): void {
    this.atlas.resource = (wholeAtlas.isDone ? wholeAtlas : firstAtlas).finish();
    // PixiJS counts a texture's levels of detail only when it first loads it.
    this.atlas.unload();
    this.atlas.update();
  }

  private setScene({ round, terrain }: Scene): void {
    if (round !== this.round) this.effects.clear();
    this.round = round;
    new SlicedWork(this.lay(terrain)).finish();
  }

  private aim(frame: Frame): void {
    const shake = this.effects.shake(frame);
    const { camera } = this;
    this.ground.show({ ...camera.view, ...add(camera.view, shake) }, this.effects.pain, drift(frame, 1));
    this.root.scale.set(camera.pixelsPerUnit);
    this.root.position.copyFrom(camera.toScreen({ x: -shake.x, y: -shake.y }));
  }
}

/** The same for a terrain as it is defined and as it comes over the wire, whatever its nexuses' health. */
function layoutOf(terrain: Terrain): string {
  const { arena = DEFAULT_SETUP.arena, width, height, walls, waters = [], lanes, nexuses } = terrain;
  const rects = [walls, waters, lanes].map((list) =>
    list.map((rect) => [rect.x, rect.y, rect.width, rect.height]),
  );
  const sites = nexuses.map(({ x, y, radius, team }) => [x, y, radius, team]);
  return JSON.stringify([arena, width, height, rects, sites], (_, value) =>
    typeof value === "number" ? Math.fround(value) : value,
  );
}
