import { signal } from "@preact/signals";

const MAX_UNDOS = 100;

export interface Timeline<Step> {
  /** Oldest first. Those after `index` have been undone. */
  steps: Step[];
  index: number;
}

/** Versions of something, with undo and redo. It is a signal, so components follow it. */
export class UndoHistory<Step extends object> {
  private readonly state;
  /** The steps that were there to redo when a step was pushed, in case it is discarded. */
  private readonly displaced = new WeakMap<Step, Step[]>();

  constructor(timeline: Timeline<Step> = { steps: [], index: -1 }) {
    this.state = signal(timeline);
  }

  get timeline(): Timeline<Step> {
    return this.state.value;
  }

  get isEmpty(): boolean {
    return this.timeline.steps.length === 0;
  }

  get present(): Step {
    return this.timeline.steps[this.timeline.index];
  }

  get canUndo(): boolean {
    return this.timeline.index > 0;
  }

  get canRedo(): boolean {
    return this.timeline.index < this.timeline.steps.length - 1;
  }

  push(step: Step): void {
    this.displaced.set(step, this.timeline.steps.slice(this.timeline.index + 1));
    const steps = [...this.timeline.steps.slice(0, this.timeline.index + 1).slice(-MAX_UNDOS), step];
    this.state.value = { steps, index: steps.length - 1 };
  }

  /** Changes the present step, and adds none. */
  amend(step: Step): void {
    const { steps, index } = this.timeline;
    this.state.value = { steps: steps.with(index, step), index };
  }

  /** Forgets the present step as if it had never been pushed, and goes to the one before it if there is one. */
  discard(): void {
    const { steps, index } = this.timeline;
    this.state.value = {
      steps: steps.toSpliced(index, 1, ...(this.displaced.get(this.present) ?? [])),
      index: Math.max(0, index - 1),
    };
  }

  undo(): void {
    if (this.canUndo) this.state.value = { ...this.timeline, index: this.timeline.index - 1 };
  }

  redo(): void {
    if (this.canRedo) this.state.value = { ...this.timeline, index: this.timeline.index + 1 };
  }
}
