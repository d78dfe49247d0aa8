import type { LabSpeed } from "@nexusfall/shared/protocol/lab";
import { signal } from "@preact/signals";
import type { LabLink } from "../net/lab-link.ts";
import type { SendCommand } from "./commands.ts";

/** Play, pause, step and speed. It remembers what was asked for, to ask a new room for the same. */
export class RunControls {
  readonly speed = signal<LabSpeed>(1);
  private paused = false;

  constructor(
    private readonly link: LabLink,
    private readonly send: SendCommand,
  ) {}

  get isPlaying(): boolean {
    return !this.paused && !this.link.state.finished;
  }

  togglePlay(): void {
    if (this.link.state.finished) this.restart();
    this.paused = this.isPlaying;
    this.send("pause", this.paused);
  }

  step(): void {
    this.paused = true;
    this.send("step");
  }

  restart(): void {
    this.send("restart");
  }

  setSpeed(speed: LabSpeed): void {
    this.speed.value = speed;
    this.send("speed", speed);
  }

  resend(): void {
    this.send("pause", this.paused);
    this.send("speed", this.speed.value);
  }
}
