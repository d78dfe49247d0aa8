import { HERO } from "@nexusfall/shared/content/hero";
import { isSolid } from "@nexusfall/shared/content/heroes/deployables";
import { add, distance, normalize, RIGHT, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { HeroInput } from "@nexusfall/shared/motion/hero-step";
import { InputFrame } from "@nexusfall/shared/protocol/input";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import { type MatchMessages, SEAT_LOST } from "@nexusfall/shared/protocol/messages";
import type { Room } from "colyseus.js";
import { MatchEntrance, type MatchRequest } from "./match-entrance.ts";
import { OwnShots } from "./own-shots.ts";
import { Predictor } from "./predictor.ts";
import type { PropView, Scene } from "./scene.ts";
import type { ServerApi } from "./server-api.ts";
import { deployableViews, heroView } from "./snapshot.ts";
import { WorldLink } from "./world-link.ts";

/** A joined match: the world from the server, with the player's own hero predicted on top of it. */
export class MatchLink extends WorldLink<MatchState> {
  /** When the player came back to find that their seat had gone to someone else. */
  seatLostAtMs = -Infinity;
  private readonly entrance: MatchEntrance;
  private predictor: Predictor | null = null;
  private ownShots = new OwnShots();
  private lastNow = 0;
  private predictedRound = 0;

  constructor(server: ServerApi, request: MatchRequest) {
    const entrance = new MatchEntrance(server, request);
    super(entrance);
    this.entrance = entrance;
    this.onMessage(SEAT_LOST, () => {
      this.seatLostAtMs = performance.now();
    });
  }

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
    super.send(type, payload);
  }

  /** Hangs up and frees the seat, even while the link is down. */
  leave(): void {
    this.close();
    this.entrance.leave();
  }

  protected override enter(room: Room<unknown, MatchState>): void {
    super.enter(room);
    this.predictor?.dispose();
    this.predictor = null;
    this.entrance.keepTo(room.roomId);
    // So as to come back as what one is now, rather than as what one first asked to be.
    room.onStateChange(({ players }) => {
      const { options } = this.entrance;
      const player = players.get(room.sessionId);
      options.spectate = !player;
      options.class = player?.class ?? options.class;
      options.name = player?.name ?? options.name;
    });
  }

  private predictFor(heroId: number | null, { round, terrain }: Scene): void {
    if (heroId === (this.predictor?.heroId ?? null) && round === this.predictedRound) return;
    this.predictor?.dispose();
    const input = this.room.input({ type: InputFrame });
    this.predictor =
      heroId === null ? null : new Predictor(heroId, this.state.heroes[heroId], input, terrain);
    this.predictedRound = round;
    this.ownShots = new OwnShots();
  }

  private addPrediction(predictor: Predictor, scene: Scene, nowMs: number, controls: HeroInput): void {
    const { heroId } = predictor;
    predictor.survey(this.state.time, deployableViews(this.state).filter(isSolid));
    const { motion, fired } = predictor.frame(nowMs, controls, scene.time);
    const { x, y, aim, dashCooldown, leapLeft, shieldLeft } = motion;
    const hero = {
      ...heroView(this.state.heroes[heroId], heroId),
      x,
      y,
      aim,
      dashCooldown,
      leapLeft,
      shieldLeft,
      dashing: motion.dashLeft > 0,
    };
    // A hero that joins the field is in the latest state before it is in the scene.
    if (heroId <= scene.heroes.length) scene.heroes[heroId] = hero;
    if (hero.health > 0 && leapLeft === 0) scene.props = scene.props.map((prop) => aheadOf(hero, prop));
    this.ownShots.fly(scene, hero.team, fired, (nowMs - this.lastNow) / 1000);
  }
}

/** The hero is drawn ahead of the server and a prop behind it, so one that is being pushed is drawn where it will be. */
function aheadOf(hero: Vec, prop: PropView): PropView {
  const gap = prop.radius + HERO.radius;
  if (distance(hero, prop) >= gap) return prop;
  return { ...prop, ...add(hero, scale(normalize(subtract(prop, hero), RIGHT), gap)) };
}
