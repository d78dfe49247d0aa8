import { TICK_RATE } from "@nexusfall/shared/content/match";

const PERIOD_MS = 1000 / TICK_RATE;
/**
 * Ticks fall due at this many moments in each period. Those of one moment run together and then send together,
 * which wakes this process and the network fewer times, and finds more of the code still in the cache.
 */
const PHASES = 8;
/** Ticks further behind than this are forgotten, not run. */
const MAX_CATCH_UP_MS = 200;
/** Ticks run for this long at a time, and then sockets and requests have their turn. */
const SLICE_MS = 4;
/** When sockets and requests keep a tick waiting this long, ticks cut in, for a longer slice. */
const MAX_WAIT_MS = 4;
const CUT_IN_SLICE_MS = 12;
/** Ticks that are far behind are always waiting. Node accepts one connection a turn, so turns must stay short. */
const MAX_WAIT_WHEN_BEHIND_MS = 50;
/** A room's first ticks are its dearest, and rooms open in bursts. For this long, a room goes after the others. */
const NEW_FOR_MS = 4000;

interface Task {
  addedAt: number;
  due: number;
  phase: number;
  tick(lateMs: number): void;
  send(): void;
}

/**
 * The one timer behind every room's ticks. The most overdue tick runs first, so a process with too much to do
 * slows all its rooms alike and still answers requests. Colyseus's `setFixedTimestep` polls an accumulator once
 * a period, so its ticks wander by up to a whole period, which every client would have to buffer against.
 */
class Scheduler {
  /** By due time. */
  private readonly tasks: Task[] = [];
  private cancelWake: () => void = () => {};
  /** When ticks will have waited too long. */
  private overdueAt = Infinity;

  /**
   * Calls `tick` 30 times a second, with how late the call is, until the returned function is called. `send`
   * follows each, after the other ticks of its slice and before anything else.
   */
  add(tick: Task["tick"], send: Task["send"] = () => {}): () => void {
    const task = { tick, send, addedAt: performance.now(), ...this.quietestMoment() };
    this.enqueue(task);
    this.planWake();
    return () => {
      if (this.tasks.includes(task)) this.tasks.splice(this.tasks.indexOf(task), 1);
      if (this.tasks.length === 0) this.planWake();
    };
  }

  /** Node handles every ready socket before any timer. Each handler calls this, so a crowd cannot stall a match. */
  readonly runOverdue = (): void => {
    if (performance.now() >= this.overdueAt) this.run(CUT_IN_SLICE_MS);
  };

  private run(sliceMs: number): void {
    this.overdueAt = Infinity;
    const began = performance.now();
    const ticked: Task[] = [];
    for (let now = began; now - began < sliceMs && this.tasks[0]?.due <= now; now = performance.now()) {
      const task = this.nextDue(now);
      if (ticked.includes(task)) break;
      this.tasks.splice(this.tasks.indexOf(task), 1);
      const lateMs = now - task.due;
      task.due += PERIOD_MS * Math.max(1, Math.ceil((lateMs - MAX_CATCH_UP_MS) / PERIOD_MS));
      this.enqueue(task);
      ticked.push(task);
      task.tick(lateMs);
    }
    for (const task of ticked) if (this.tasks.includes(task)) task.send();
    this.planWake();
  }

  /** Some task must be due. */
  private nextDue(now: number): Task {
    return this.tasks.find(({ due, addedAt }) => due <= now && now - addedAt > NEW_FOR_MS) ?? this.tasks[0];
  }

  /** The soonest of those with the fewest ticks. */
  private quietestMoment(): Pick<Task, "due" | "phase"> {
    const next = Math.ceil((performance.now() * PHASES) / PERIOD_MS);
    const moments = Array.from({ length: PHASES }, (_, ahead) => ({
      due: ((next + ahead) * PERIOD_MS) / PHASES,
      phase: (next + ahead) % PHASES,
    }));
    const ticksAt = (phase: number): number => this.tasks.filter((task) => task.phase === phase).length;
    return moments.reduce((best, moment) => (ticksAt(moment.phase) < ticksAt(best.phase) ? moment : best));
  }

  private enqueue(task: Task): void {
    this.tasks.splice(this.tasks.findLastIndex(({ due }) => due <= task.due) + 1, 0, task);
  }

  private planWake(): void {
    this.cancelWake();
    const now = performance.now();
    const due = this.tasks[0]?.due ?? Infinity;
    this.overdueAt =
      Math.max(due, now) + (now - due > MAX_CATCH_UP_MS / 2 ? MAX_WAIT_WHEN_BEHIND_MS : MAX_WAIT_MS);
    if (due <= now) {
      const immediate = setImmediate(() => this.run(SLICE_MS));
      this.cancelWake = () => clearImmediate(immediate);
    } else if (due < Infinity) {
      const timer = setTimeout(() => this.run(SLICE_MS), Math.ceil(due - now));
      this.cancelWake = () => clearTimeout(timer);
    }
  }
}

export const scheduler = new Scheduler();
