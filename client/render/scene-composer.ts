import { add, type Vec } from "@nexusfall/shared/math/vec";
import { CanvasSource, Container } from "pixi.js";
import type { Scene } from "../net/scene.ts";
import type { Camera } from "./camera.ts";
import { CueReader } from "./cues.ts";
import { atlasCanvas } from "./gpu/atlas.ts";
import { SpriteBatch } from "./gpu/sprite-batch.ts";
import { Armies } from "./layers/armies.ts";
import { BossLayer } from "./layers/boss.ts";
import { drawBossPointer } from "./layers/boss-pointer.ts";
import { Effects } from "./layers/effects.ts";
import type { Frame } from "./layers/frame.ts";
import { Ground } from "./layers/ground.ts";
import { drawBullets, drawWarnings } from "./layers/hazards.ts";
import { Heroes } from "./layers/heroes.ts";
import { drawBanner, drawCrystal, drawDais, drawFire } from "./layers/landmarks.ts";
import { NameTags } from "./layers/name-tags.ts";
import { dressTerrain } from "./layers/scenery.ts";
import { drawShots } from "./layers/shots.ts";

/** Turns each scene into the few things that PixiJS draws. */
export class SceneComposer {
  /** In world units. */
  readonly root = new Container();

  private readonly atlas = new CanvasSource({
    resource: atlasCanvas(),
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
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private round = NaN;
  private layout = "";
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
      nameTags.container,
      sky.mesh,
    );
  }

  compose(scene: Scene, seconds: number, labels: readonly string[]): void {
    const cut = scene.jumped || scene.round !== this.round;
    if (cut) this.setScene(scene);
    this.clock += seconds;
    const { camera, effects, floor, field, air, sky, clock } = this;
    const calm = this.reducedMotion.matches;
    const frame: Frame = {
      scene,
      view: camera.view,
      seconds,
      clock,
      pixel: 1 / camera.pixelsPerUnit,
      calm,
      floor,
      field,
      air,
      sky,
    };
    const cues = this.cues.read(scene);
    effects.update(frame, cues);

    // From the ground up: what can hurt the player comes last, so that nothing hides it.
    effects.scars.draw(floor, frame);
    for (const nexus of scene.nexuses) drawDais(frame, nexus);
    for (const fire of this.fires) drawFire(frame, fire, effects);
    this.armies.draw(frame, cut);
    for (const nexus of scene.nexuses) drawCrystal(frame, nexus, cues, effects);
    for (const hero of scene.heroes) drawBanner(frame, hero);
    effects.sparks.draw(field, frame);
    drawWarnings(frame);
    this.boss.draw(frame, cues, cut);
    effects.flares.draw(air, frame);
    drawShots(frame);
    this.heroes.draw(frame, cues);
    this.nameTags.draw(frame, labels);
    drawBullets(frame);
    drawBossPointer(frame);
    for (const batch of [floor, field, air, sky]) batch.flush();
    this.aim(effects.shake(frame));
  }

  destroy(): void {
    const { ground, scenery, floor, field, air, sky, nameTags } = this;
    for (const layer of [ground, scenery, floor, field, air, sky, nameTags]) layer.destroy();
    this.root.destroy({ children: true });
    this.atlas.destroy();
  }

  private setScene({ round, terrain }: Scene): void {
    if (round !== this.round) this.effects.clear();
    this.round = round;
    const layout = JSON.stringify(terrain);
    if (layout === this.layout) return;
    this.layout = layout;
    this.fires = dressTerrain(terrain, this.scenery);
    this.ground.lay(terrain, this.fires);
  }

  private aim(shake: Vec): void {
    const { camera } = this;
    this.ground.show({ ...camera.view, ...add(camera.view, shake) }, this.effects.pain);
    this.root.scale.set(camera.pixelsPerUnit);
    this.root.position.copyFrom(camera.toScreen({ x: -shake.x, y: -shake.y }));
  }
}
