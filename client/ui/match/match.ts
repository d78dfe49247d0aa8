import type { ClassName } from "@nexusfall/shared/content/heroes/classes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import type { PlayerState } from "@nexusfall/shared/protocol/match-state";
import type { ReadonlySignal } from "@preact/signals";
import { wayToTarget } from "../../input/auto-aim.ts";
import { HeroControls, type Intent } from "../../input/hero-controls.ts";
import type { MatchLink } from "../../net/match-link.ts";
import { RewindSlot } from "../../replay/rewind-slot.ts";
import { chooseClass } from "../chosen-class.ts";
import { comforts } from "../comforts.ts";
import { everyFrame } from "../frames.ts";
import { type RoundResult, recordResults } from "../records/round-result.ts";
import type { MatchRoute } from "../routes.ts";
import { Talk } from "../talk/talk.ts";
import { TalkControls } from "../talk/talk-controls.ts";
import { Coach } from "./coach.ts";
import { DangerFade } from "./danger-fade.ts";
import { FallenCamera } from "./fallen-camera.ts";
import { FrameTimer } from "./frame-timer.ts";
import { inspect } from "./inspection.ts";
import { Panels } from "./panels.ts";
import { RefusedPresses } from "./refused-presses.ts";
import { SeatNews } from "./seat-news.ts";
import { type MatchView, type Seat, seatsOf } from "./seats.ts";
import { Stage, type StageParts } from "./stage.ts";

/** A pick that the server has not answered in this long was lost. */
const PICK_ANSWER_MS = 1500;

interface Parts extends StageParts {
  link: MatchLink;
  route: MatchRoute;
}

/** A joined match on screen. It runs the frame loop, and holds all that the HUD reads. */
export class Match extends Stage {
  readonly link: MatchLink;
  readonly controls: HeroControls;
  readonly panels: Panels;
  readonly rewind: RewindSlot;
  /** The player's own, while a round is over. */
  readonly result: ReadonlySignal<RoundResult | null>;
  readonly talk: Talk;
  readonly talkControls: TalkControls;
  readonly coach = new Coach();
  readonly refusedPresses = new RefusedPresses(() => this.sound.refuse());
  readonly timer = new FrameTimer();
  private readonly seatNews: SeatNews;
  private readonly dangerFade = new DangerFade();
  private readonly fallenCamera = new FallenCamera();
  private followedId: number | null | undefined;
  private lastPick = { offer: "", atMs: 0 };
  private wasOver = false;
  private newName: string | undefined;

  constructor(private readonly parts: Parts) {
    const { link, playfield, route, signal } = parts;
    super(parts, link.frame(performance.now(), NO_INPUT), link.roomId);
    this.link = link;
    this.controls = new HeroControls(playfield, signal);
    this.panels = new Panels(link);
    this.rewind = new RewindSlot(link, this);
    this.result = recordResults(link);
    this.talk = new Talk(link, ({ place }) => this.sound.call(place ? "mark" : "say"));
    const placeAt = (point: Vec): Vec => this.placeAt(point);
    this.talkControls = new TalkControls(this.talk, playfield, placeAt, link.state.private, signal);
    this.seatNews = new SeatNews(link, this.news, route.page !== "watch" && !route.options.spectate);
    // A message is lost while the link is down.
    link.onRejoin(() => this.newName !== undefined && this.rename(this.newName));
    if (!route.clean) this.panels.listen(signal);
    this.followSeat();
    inspect(this);
    everyFrame(signal, (nowMs, seconds) => this.timer.time(nowMs, () => this.frame(nowMs, seconds)));
  }

  /** Undefined for a spectator. */
  get player(): PlayerState | undefined {
    return this.link.state.players.get(this.link.sessionId);
  }

  /** The player's own hero. Null for a spectator. */
  get hero(): HeroState | null {
    const { heroId, state } = this.link;
    return heroId === null ? null : (state.heroes[heroId] ?? null);
  }

  /** The match as the picture has it, which is in the past while a spectator looks back. */
  get shown(): MatchView {
    return this.rewind.past ?? this.link;
  }

  private get isLive(): boolean {
    return this.link.state.running && this.link.status === "connected";
  }

  rename(name: string): void {
    this.newName = name;
    this.link.send("rename", { name });
  }

  chooseClass(name: ClassName): void {
    chooseClass(name);
    this.link.send("class", { class: name });
  }

  /** The place in the arena that a point of the window shows, on the minimap or on the ground. */
  placeAt(point: Vec): Vec {
    return this.minimap?.placeAt(point) ?? this.camera.toWorld(point);
  }

  /** Takes an upgrade, by its place in the offer. */
  pick(choice: number): void {
    const offer = this.hero?.offer.join();
    // A second press before the server has answered would take from an offer that has not been seen.
    const isAnswered =
      offer !== this.lastPick.offer || performance.now() > this.lastPick.atMs + PICK_ANSWER_MS;
    if (!this.isLive || !offer || !isAnswered) return;
    this.lastPick = { offer, atMs: performance.now() };
    this.link.send("upgrade", { choice });
  }

  private frame(nowMs: number, seconds: number): void {
    const { link, camera } = this;
    const intent = this.controls.read(
      this.scene.self && camera.toScreen(this.scene.self),
      camera.pixelsPerUnit,
      comforts.autoAim.value && this.hero?.health ? wayToTarget(this.scene) : null,
    );
    const { input } = intent;
    if (intent.choice !== null) this.pick(intent.choice);
    // Before the input is predicted, or every dash would be found to be on cooldown.
    this.refusedPresses.observe(this.isLive ? this.hero : null, this.scene.self, input, seconds);
    const scene = this.rewind.sceneFor(link.frame(nowMs, input), seconds);
    const seats = seatsOf(this.shown);
    this.scene = scene;
    this.followSeat();
    if (scene.self)
      camera.mode = { kind: "hero", id: this.fallenCamera.heroToWatch(scene, scene.self, seconds) };
    camera.overview = intent.overview;
    this.present(seats, seconds, intent.aiming);
    this.soundResult();
    if (!this.parts.route.clean) this.updateHud(intent, seats, nowMs, seconds);
  }

  private updateHud(intent: Intent, seats: Seat[], nowMs: number, seconds: number): void {
    const { scene, panels } = this;
    panels.update(nowMs, this.rewind.isInUse);
    const isSeen = panels.isFieldInView && this.isLive;
    this.talkControls.read(panels.isFieldInView ? scene.self : null, intent.input);
    this.minimap?.draw(scene, this.camera.view, this.talk.marks);
    this.seatNews.report(seats);
    this.news.report(scene, this.shown.state, seats, isSeen, seconds);
    this.coach.observe(isSeen ? this.hero : null, scene, intent, seconds);
    this.dangerFade.update(scene, this.camera, nowMs);
  }

  /** The camera and the address both follow the person's seat, so a reload comes back as it left. */
  private followSeat(): void {
    const { heroId, roomId } = this.link;
    if (heroId === this.followedId) return;
    this.followedId = heroId;
    this.camera.mode = heroId === null ? { kind: "director" } : { kind: "hero", id: heroId };
    this.playfield.toggleAttribute("data-playing", heroId !== null);
    const path = `/${heroId === null ? "watch" : "play"}/${roomId}${this.parts.route.clean ? "?clean" : ""}`;
    history.replaceState(history.state, "", `#${path}`);
  }

  private soundResult(): void {
    const { phase, winner } = this.link.state;
    if (phase === "over" && !this.wasOver) this.sound.result(!this.hero || this.hero.team === winner);
    this.wasOver = phase === "over";
  }
}
