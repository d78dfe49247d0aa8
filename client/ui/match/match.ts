import type { ClassName } from "@nexusfall/shared/content/heroes/classes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import type { PlayerState } from "@nexusfall/shared/protocol/match-state";
import { type ReadonlySignal, signal } from "@preact/signals";
import { wayToTarget } from "../../input/auto-aim.ts";
import { HeroControls, type Intent } from "../../input/hero-controls.ts";
import { SpectatorControls } from "../../input/spectator-controls.ts";
import type { MatchLink } from "../../net/match-link.ts";
import type { Scene } from "../../net/scene.ts";
import type { Camera } from "../../render/camera.ts";
import type { Minimap } from "../../render/minimap.ts";
import { RewindSlot } from "../../replay/rewind-slot.ts";
import { chooseClass } from "../chosen-class.ts";
import { COMFORTS, comforts } from "../comforts.ts";
import { everyFrame } from "../frames.ts";
import { type RoundResult, recordResults } from "../records/round-result.ts";
import type { MatchRoute } from "../routes.ts";
import { Talk } from "../talk/talk.ts";
import { TalkControls } from "../talk/talk-controls.ts";
import { text } from "../text/text.ts";
import type { WorldParts } from "../world-page.tsx";
import { Coach } from "./coach.ts";
import { DangerFade } from "./danger-fade.ts";
import { FallenCamera } from "./fallen-camera.ts";
import { FrameTimer } from "./frame-timer.ts";
import { inspect } from "./inspection.ts";
import { News } from "./news.ts";
import { Panels } from "./panels.ts";
import { RefusedPresses } from "./refused-presses.ts";
import { SeatNews } from "./seat-news.ts";
import { type MatchView, type Seat, seatsOf } from "./seats.ts";
import { ShareLinks } from "./share-links.ts";
import type { Speaker } from "./speaker.ts";
import { keepScreenAwake } from "./wake-lock.ts";

/** Opening the audio device blocks the page, so the picture comes first. */
const SILENT_FRAMES = 3;
/** A pick that the server has not answered in this long was lost. */
const PICK_ANSWER_MS = 1500;

interface Parts extends WorldParts<MatchLink> {
  /** The element that holds the canvas, and takes the mouse and the thumbs. */
  playfield: HTMLElement;
  route: MatchRoute;
  speaker: Speaker;
}

/** A joined match on screen. It runs the frame loop, and holds all that the HUD reads. */
export class Match {
  readonly link: MatchLink;
  readonly playfield: HTMLElement;
  readonly camera: Camera;
  readonly signal: AbortSignal;
  readonly controls: HeroControls;
  readonly spectating: SpectatorControls;
  readonly speaker: Speaker;
  readonly panels: Panels;
  readonly shareLinks: ShareLinks;
  readonly rewind: RewindSlot;
  /** The player's own, while a round is over. */
  readonly result: ReadonlySignal<RoundResult | null>;
  readonly talk: Talk;
  readonly talkControls: TalkControls;
  /** What moves with the picture reads this. */
  readonly framesDrawn = signal(0);
  readonly news = new News();
  readonly coach = new Coach();
  readonly refusedPresses = new RefusedPresses(() => this.speaker.sound.refuse());
  readonly timer = new FrameTimer();
  /** There while the HUD shows one. */
  minimap: Minimap | null = null;
  scene: Scene;
  private readonly seatNews: SeatNews;
  private readonly dangerFade = new DangerFade();
  private readonly fallenCamera = new FallenCamera();
  private followedId: number | null | undefined;
  private lastPick = { offer: "", atMs: 0 };
  private wasOver = false;
  private newName: string | undefined;

  constructor(private readonly parts: Parts) {
    const { link, renderer, playfield, route, signal } = parts;
    this.link = link;
    this.playfield = playfield;
    this.camera = renderer.camera;
    this.signal = signal;
    this.scene = link.frame(performance.now(), NO_INPUT);
    this.controls = new HeroControls(playfield, signal);
    const sayNoBoss = (): void => this.news.notify(() => text.noBoss);
    this.spectating = new SpectatorControls(playfield, this.camera, () => this.scene, sayNoBoss, signal);
    this.speaker = parts.speaker;
    this.panels = new Panels(link);
    this.rewind = new RewindSlot(link, this);
    this.result = recordResults(link);
    this.talk = new Talk(link, ({ place }) => this.speaker.sound.call(place ? "mark" : "say"));
    const placeAt = (point: Vec): Vec => this.placeAt(point);
    this.talkControls = new TalkControls(this.talk, playfield, placeAt, link.state.private, signal);
    this.shareLinks = new ShareLinks(link.roomId, signal);
    this.seatNews = new SeatNews(link, this.news, route.page !== "watch" && !route.options.spectate);
    // A message is lost while the link is down.
    link.onRejoin(() => this.newName !== undefined && this.rename(this.newName));
    if (!route.clean) this.panels.listen(signal);
    this.followSeat();
    inspect(this);
    keepScreenAwake(signal);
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
    for (const name of COMFORTS) this.parts.renderer[name] = comforts[name].value;
    this.spectating.steer(seconds);
    this.parts.renderer.draw(
      scene,
      seconds,
      seats.map(({ name }) => name),
      intent.aiming,
    );
    // The click on Play now may already count as a gesture, and streaming software needs none.
    if (this.framesDrawn.value++ === SILENT_FRAMES) this.speaker.sound.resume();
    this.speaker.sound.play(scene, camera.view);
    this.soundResult();
    if (!this.parts.route.clean) this.updateHud(intent, seats, nowMs, seconds);
  }

  private updateHud(intent: Intent, seats: Seat[], nowMs: number, seconds: number): void {
    const { scene, panels } = this;
    panels.update(nowMs, this.rewind.past !== null);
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
    if (phase === "over" && !this.wasOver) this.speaker.sound.result(!this.hero || this.hero.team === winner);
    this.wasOver = phase === "over";
  }
}
