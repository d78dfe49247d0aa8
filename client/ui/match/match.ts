import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import type { HeroState } from "@nexusfall/shared/protocol/world-state";
import { HeroControls } from "../../input/hero-controls.ts";
import { SpectatorControls } from "../../input/spectator-controls.ts";
import type { MatchLink } from "../../net/match-link.ts";
import type { Scene } from "../../net/scene.ts";
import type { Camera } from "../../render/camera.ts";
import { Minimap } from "../../render/minimap.ts";
import { el } from "../dom.ts";
import { everyFrame } from "../frames.ts";
import type { WorldParts } from "../world-page.ts";
import { Coach } from "./coach.ts";
import { FrameTimer } from "./frame-timer.ts";
import { inspect } from "./inspection.ts";
import { News } from "./news.ts";
import { seatsOf } from "./seats.ts";
import { Speaker } from "./speaker.ts";
import { keepScreenAwake } from "./wake-lock.ts";

/** Time to see the last blow land, and to stop pressing keys, before the results cover the field. */
const RESULT_DELAY_MS = 1800;
const NO_SEAT_NOTICE_MS = 4000;

interface Parts extends WorldParts<MatchLink> {
  stage: HTMLElement;
  clean: boolean;
}

/** A joined match on screen. It runs the frame loop, and holds all that the HUD reads. */
export class Match {
  readonly link: MatchLink;
  readonly camera: Camera;
  readonly signal: AbortSignal;
  readonly controls: HeroControls;
  readonly spectating: SpectatorControls;
  readonly speaker: Speaker;
  readonly minimapCanvas = el("canvas.minimap");
  readonly minimap = new Minimap(this.minimapCanvas);
  readonly news = new News();
  readonly coach = new Coach();
  readonly timer = new FrameTimer();
  scene: Scene;
  private overSinceMs = Infinity;
  private refusedSeatAtMs = -Infinity;
  private followedId: number | null | undefined;

  constructor(private readonly parts: Parts) {
    const { link, renderer, stage, signal } = parts;
    this.link = link;
    this.camera = renderer.camera;
    this.signal = signal;
    this.scene = link.frame(performance.now(), NO_INPUT);
    this.controls = new HeroControls(stage, signal);
    this.spectating = new SpectatorControls(stage, this.camera, () => this.scene, signal);
    this.speaker = new Speaker(signal);
    link.onRefusal((refusal) => {
      if (refusal === "noSeat") this.refusedSeatAtMs = performance.now();
    });
    this.followSeat();
    inspect(this);
    keepScreenAwake(signal);
    everyFrame(signal, (nowMs, seconds) => this.timer.time(nowMs, () => this.frame(nowMs, seconds)));
  }

  get state(): MatchState {
    return this.link.state;
  }

  /** The player's own hero. Null for a spectator. */
  get hero(): HeroState | null {
    const { heroId } = this.link;
    return heroId === null ? null : (this.state.heroes[heroId] ?? null);
  }

  get showsResult(): boolean {
    return this.state.phase === "over" && performance.now() > this.overSinceMs + RESULT_DELAY_MS;
  }

  /** For a while after the seat that the person asked for went to someone else. */
  get wasRefusedSeat(): boolean {
    return performance.now() < this.refusedSeatAtMs + NO_SEAT_NOTICE_MS;
  }

  private frame(nowMs: number, seconds: number): void {
    const { link, camera } = this;
    const input = this.controls.read(this.scene.self && camera.toScreen(this.scene.self));
    const scene = link.frame(nowMs, input);
    const seats = seatsOf(link);
    this.scene = scene;
    this.followSeat();
    this.spectating.steer(seconds);
    this.parts.renderer.draw(
      scene,
      seconds,
      seats.map(({ name }) => name),
    );
    this.speaker.sound.play(scene, camera.view);
    this.followResult(nowMs);
    if (this.parts.clean) return;
    this.minimap.draw(scene, camera.view);
    this.news.report(scene, this.state, seats);
    this.coach.observe(this.state.running ? this.hero : null, scene, input, seconds);
  }

  /** The camera and the address both follow the person's seat, so a reload comes back as it left. */
  private followSeat(): void {
    const { heroId, roomId } = this.link;
    if (heroId === this.followedId) return;
    this.followedId = heroId;
    this.camera.mode = heroId === null ? { kind: "director" } : { kind: "hero", id: heroId };
    this.parts.stage.toggleAttribute("data-playing", heroId !== null);
    const path = `/${heroId === null ? "watch" : "play"}/${roomId}${this.parts.clean ? "?clean" : ""}`;
    history.replaceState(history.state, "", `#${path}`);
  }

  private followResult(nowMs: number): void {
    if (this.state.phase !== "over") this.overSinceMs = Infinity;
    else if (this.overSinceMs === Infinity) {
      this.overSinceMs = nowMs;
      this.speaker.sound.result(!this.hero || this.hero.team === this.state.winner);
    }
  }
}
