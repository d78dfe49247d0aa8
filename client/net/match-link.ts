import type { HeroInput } from "@nexusfall/shared/motion/hero-step";
import { InputFrame } from "@nexusfall/shared/protocol/input";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import type { MatchMessages } from "@nexusfall/shared/protocol/messages";
import { OwnShots } from "./own-shots.ts";
import { Predictor } from "./predictor.ts";
import type { Scene } from "./scene.ts";
import { heroView } from "./snapshot.ts";
import { WorldLink } from "./world-link.ts";

/** A joined match: the world from the server, with the player's own hero predicted on top of it. */
export class MatchLink extends WorldLink<MatchState> {
  private readonly input = this.room.input({ type: InputFrame });
  private predictor: Predictor | null = null;
  private ownShots = new OwnShots();
  private lastNow = 0;
  private predictedRound = 0;

  /** Null for a spectator. */
  get heroId(): number | null {
    return this.state.players.get(this.sessionId)?.heroId ?? null;
  }

  /** How far the server corrected the player's hero in the last frame. */
  get predictionError(): number {
    return this.predictor?.error ?? 0;
  }

  /** Call once a frame, with the controls as they are now. */
  frame(nowMs: number, controls: HeroInput): Scene {
    const { heroId, state } = this;
    const predictedHero = state.running && this.status === "connected" ? heroId : null;
    const scene = this.sceneAt(nowMs, predictedHero);
    this.predictFor(predictedHero, scene);
    if (this.predictor) this.addPrediction(this.predictor, scene, nowMs, controls);
    scene.self = heroId === null ? null : (scene.heroes[heroId] ?? null);
    this.lastNow = nowMs;
    return scene;
  }

  override send<Type extends keyof MatchMessages>(type: Type, payload?: MatchMessages[Type]): void {
    this.room.send(type, payload);
  }

  private predictFor(heroId: number | null, { round, terrain }: Scene): void {
    if (heroId === (this.predictor?.heroId ?? null) && round === this.predictedRound) return;
    this.predictor?.dispose();
    this.predictor =
      heroId === null ? null : new Predictor(heroId, this.state.heroes[heroId], this.input, terrain);
    this.predictedRound = round;
    this.ownShots = new OwnShots();
  }

  private addPrediction(predictor: Predictor, scene: Scene, nowMs: number, controls: HeroInput): void {
    const { heroId } = predictor;
    const { motion, fired } = predictor.frame(nowMs, controls, scene.time);
    const { x, y, aim, dashCooldown } = motion;
    const hero = {
      ...heroView(this.state.heroes[heroId], heroId),
      x,
      y,
      aim,
      dashCooldown,
      dashing: motion.dashLeft > 0,
    };
    // A hero that joins the field is in the latest state before it is in the scene.
    if (heroId <= scene.heroes.length) scene.heroes[heroId] = hero;
    this.ownShots.fly(scene, hero.team, fired, (nowMs - this.lastNow) / 1000);
  }
}
