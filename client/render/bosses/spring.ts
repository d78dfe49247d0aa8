import { TAU } from "@nexusfall/shared/math/angle";

/** Under 1, so that it overshoots a little and settles. */
const DAMPING = 0.55;

/** A number that swings towards a target. It gives a limb its follow-through. */
export class Spring {
  private speed = 0;

  constructor(public value = 0) {}

  /** The exact motion of a damped oscillator, so it is the same at any frame rate. */
  follow(target: number, hertz: number, seconds: number): number {
    if (seconds === Infinity) {
      this.speed = 0;
      this.value = target;
      return target;
    }
    const decay = DAMPING * TAU * hertz;
    const turn = TAU * hertz * Math.sqrt(1 - DAMPING ** 2);
    const offset = this.value - target;
    const swing = (this.speed + decay * offset) / turn;
    const [cos, sin, kept] = [Math.cos(turn * seconds), Math.sin(turn * seconds), Math.exp(-decay * seconds)];
    this.value = target + kept * (offset * cos + swing * sin);
    this.speed = kept * (this.speed * cos - (decay * swing + turn * offset) * sin);
    return this.value;
  }

  kick(speed: number): void {
    this.speed += speed;
  }
}
