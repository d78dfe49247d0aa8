import { ABILITY_SLOTS } from "@nexusfall/shared/content/heroes/abilities";
import { TICK_RATE } from "@nexusfall/shared/content/match";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import { wrapAngle } from "@nexusfall/shared/math/angle";
import { approachShare } from "@nexusfall/shared/math/scalar";
import { add, clampLength, length, scale, subtract, type Vec, ZERO } from "@nexusfall/shared/math/vec";
import {
  type HeroInput,
  type HeroMotion,
  isReady,
  NO_INPUT,
  restingMotion,
  SLOT_BUTTONS,
  stepHero,
} from "@nexusfall/shared/motion/hero-step";
import { Obstacles } from "@nexusfall/shared/motion/obstacles";
import { anglesOf } from "@nexusfall/shared/motion/shots";
import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import type { InputFrame } from "@nexusfall/shared/protocol/input";
import { type InputHandle, Reconciler } from "colyseus.js";
import { loadoutIn } from "./loadouts.ts";
import type { DeployableView, ShotView } from "./scene.ts";

const STEP_MS = 1000 / TICK_RATE;
/** A longer frame is a stall. The server would not take that many inputs at once. */
const MAX_FRAME_MS = 300;
/** After a frame this long, as in a hidden tab, the server has dropped the player's credit. */
const ABSENCE = { afterMs: 1000, maxFrameMs: 100 };
const CORRECTION_HALF_LIFE = 0.06;
/** A larger correction is a respawn, and is not faded. */
const MAX_FADED = 4;
/** Times cross the wire as float32. */
const TIME_ROUNDING = 1e-3;
const MOTION_FIELDS = Object.keys(restingMotion(ZERO)) as (keyof HeroMotion)[];

/**
 * Turns a player's controls into one input a tick, and runs each through the server's own step at once.
 * An input carries the average of the stick over its tick, so the part of a tick that has passed can be
 * drawn exactly: the hero answers in the next frame, and goes as far at any frame rate.
 */
export class Predictor {
  /** How far the server's word moved the prediction in the last frame. */
  error = 0;
  private readonly reconciler: Reconciler<HeroMotion, HeroInput>;
  private readonly obstacles: Obstacles;
  private gathering: HeroInput = { ...NO_INPUT };
  private gatheredMs = 0;
  private lastNow: number | null = null;
  private correction: Vec = ZERO;
  private fired: ShotView[] = [];
  private surveyed: { time: number; pillars: readonly DeployableView[] } = { time: 0, pillars: [] };
  /** Inputs run again in this frame. */
  private replayed = 0;

  constructor(
    readonly heroId: number,
    private readonly truth: HeroState,
    private readonly input: InputHandle<InputFrame>,
    terrain: Terrain,
  ) {
    this.obstacles = new Obstacles(terrain);
    this.reconciler = new Reconciler<HeroMotion, HeroInput>(truth, {
      input,
      fields: MOTION_FIELDS,
      step: ({ dt, isReplay }, hero, command) => {
        const loadout = loadoutIn(truth);
        this.setObstacles(isReplay ? ++this.replayed : input.pendingCount);
        const fired = truth.health > 0 && stepHero(hero, loadout, command, dt, this.obstacles).weapon;
        if (!fired || isReplay) return;
        const missile = loadout.abilities.weapon;
        for (const angle of anglesOf(missile, hero.aim))
          this.fired.push({
            x: hero.x,
            y: hero.y,
            angle,
            hero: heroId,
            missile,
            flown: 0,
            reach: missile.range,
          });
      },
    });
  }

  /** By the server's latest word: the world's time, and the pillars that stand. */
  survey(time: number, pillars: readonly DeployableView[]): void {
    this.surveyed = { time, pillars };
  }

  /** `seenTime` is the world time on screen, by which the server judges what hit this hero. */
  frame(nowMs: number, controls: HeroInput, seenTime: number): { motion: HeroMotion; fired: ShotView[] } {
    // An animation frame's time is its start, which can precede a call made just before it.
    const elapsedMs = Math.max(0, nowMs - (this.lastNow ?? nowMs));
    this.lastNow = nowMs;
    this.fired = [];
    const wasAbsent = elapsedMs > ABSENCE.afterMs;
    this.reconcile(nowMs, elapsedMs, wasAbsent);
    for (let leftMs = Math.min(elapsedMs, wasAbsent ? ABSENCE.maxFrameMs : MAX_FRAME_MS); ; ) {
      const takenMs = Math.min(leftMs, STEP_MS - this.gatheredMs);
      leftMs -= takenMs;
      this.gather(controls, takenMs);
      if (leftMs <= 0) break;
      this.send(seenTime - leftMs / 1000);
    }
    return { motion: this.preview(), fired: this.fired };
  }

  dispose(): void {
    this.reconciler.dispose();
  }

  private reconcile(nowMs: number, elapsedMs: number, wasAbsent: boolean): void {
    const { x, y } = this.reconciler.state;
    // The server has long been stepping the hero without us.
    if (wasAbsent) this.reconciler.reset();
    this.replayed = 0;
    this.reconciler.tick(nowMs);
    const jump = subtract({ x, y }, this.reconciler.state);
    this.error = length(jump);
    const faded = scale(this.correction, 1 - approachShare(elapsedMs / 1000, CORRECTION_HALF_LIFE));
    this.correction = this.error > MAX_FADED ? ZERO : add(faded, jump);
  }

  /** Gates and pillars keep to times that are known, so each input meets them as they will be when the server runs it. */
  private setObstacles(ticksAhead: number): void {
    const time = this.surveyed.time + ticksAhead / TICK_RATE;
    this.obstacles.setTime(time);
    this.obstacles.discs = this.surveyed.pillars.filter(({ until }) => time <= until + TIME_ROUNDING);
  }

  private gather(controls: HeroInput, milliseconds: number): void {
    const { gathering } = this;
    const move = clampLength({ x: controls.moveX, y: controls.moveY }, 1);
    this.gatheredMs += milliseconds;
    const weight = milliseconds > 0 ? milliseconds / this.gatheredMs : 0;
    gathering.moveX += (move.x - gathering.moveX) * weight;
    gathering.moveY += (move.y - gathering.moveY) * weight;
    // An ability goes where it was aimed as its button went down.
    if (!gathering.banner && !gathering.summon) {
      gathering.aim = wrapAngle(controls.aim);
      gathering.aimDistance = controls.aimDistance;
    }
    gathering.fire ||= controls.fire;
    gathering.dash ||= controls.dash;
    for (const slot of ABILITY_SLOTS) {
      // The server may know of energy that has not yet been heard of here, and would then act unpredicted.
      gathering[SLOT_BUTTONS[slot]] ||=
        controls[SLOT_BUTTONS[slot]] && isReady(this.reconciler.state, loadoutIn(this.truth), slot);
    }
  }

  private send(seenTime: number): void {
    const { moveX, moveY, aim, banner, summon } = this.gathering;
    // Only what has changed is sent, and only an ability reads this.
    const aimDistance = banner || summon ? Math.fround(this.gathering.aimDistance) : 0;
    // Rounded as the wire will round them, since the reconciler steps with these very values.
    const rounded = { moveX: Math.fround(moveX), moveY: Math.fround(moveY), aim: Math.fround(aim) };
    // After a stall the server's weapon is ready before ours, so it is asked only for shots that are drawn.
    const fire = this.stepAhead({ ...this.reconciler.state });
    this.input.data.assign({ ...this.gathering, ...rounded, fire, aimDistance, seenTime });
    this.input.send();
    this.gathering = { ...NO_INPUT };
    this.gatheredMs = 0;
  }

  private preview(): HeroMotion {
    const hero = { ...this.reconciler.state };
    this.stepAhead(hero);
    return { ...hero, ...add(hero, this.correction) };
  }

  /** Takes a copy of the predicted hero through the part of the next tick that has passed. Says whether it fired. */
  private stepAhead(hero: HeroMotion): boolean {
    const { truth, gathering, gatheredMs, obstacles } = this;
    return (
      truth.health > 0 && stepHero(hero, loadoutIn(truth), gathering, gatheredMs / 1000, obstacles).weapon
    );
  }
}
