import { TICK_RATE } from "@nexusfall/shared/content/match";
import {
  LAB_REPORT,
  LAB_VERDICT,
  type LabCommands,
  type LabReport,
  LabState,
  type LabVerdict,
  type LabWatch,
} from "@nexusfall/shared/protocol/lab";
import { KEYFRAME } from "@nexusfall/shared/protocol/messages";
import { bytesFrame, messageFrame, patchesOf } from "../../colyseus/relay.ts";
import { parseScenario, type Scenario, ScenarioError } from "../../scenario/parse.ts";
import { KeyframeQueue } from "../keyframe-queue.ts";
import { Publisher } from "../publisher.ts";
import { TickTimer } from "../tick-timer.ts";
import { admitScenario } from "./admit-scenario.ts";
import { CpuBudget } from "./cpu-budget.ts";
import { Experiment } from "./experiment.ts";

/** A slowed world reports less often, so that its share goes on steps. */
const TICKS_PER_REPORT = { usual: 3, slowed: 12 };
/** How many of the room's ticks the world may fall behind before those are given up. */
const MAX_TICKS_BEHIND = 3;
/** Both are far beyond a hand's pace. A load past the first still gets its verdict. */
export const MAX_WAITING_LOADS = 20;
const MAX_WAITING_COMMANDS = 2000;

export type LabCommand =
  | { [Name in keyof LabCommands]: { name: Name; payload: LabCommands[Name] } }[keyof LabCommands]
  | { name: typeof KEYFRAME; payload: undefined };

/** What one tick has for the visitor's room. */
export interface LabTick {
  frames: Uint8Array[];
  milliseconds: number;
  units: number;
  isFlooded: boolean;
}

/** One visitor's scenario, and their commands to it. */
export class LabSession {
  private readonly state = new LabState();
  private readonly nextPatch = patchesOf(this.state);
  private readonly publisher = new Publisher(this.state);
  private readonly timer = new TickTimer(this.state);
  private readonly keyframes = new KeyframeQueue<LabSession>(
    () => this.publisher.keyframe(),
    (_, piece) => this.frames.push(bytesFrame(KEYFRAME, piece)),
  );
  private frames: Uint8Array[] = [];
  private scenario: Scenario = parseScenario("{}");
  private experiment = new Experiment(this.scenario);
  /** Starting a world is costly, so commands only ask for it and the tick does it. */
  private wanted: "restart" | "show" | null = null;
  private speed = 1;
  private stepsOwed = 0;
  private watch: LabWatch = {
    view: { x: 0, y: 0, width: 1, height: 1 },
    unit: null,
    allUnits: false,
    flow: false,
  };
  private hasNews = false;
  private nextReportTick = 0;
  /** Commands run in order, as the budget allows: reading one file can take half a tick. */
  private readonly waiting: (() => void)[] = [];
  private waitingLoads = 0;

  constructor(private readonly budget = new CpuBudget()) {
    this.publisher.begin(this.experiment.world);
  }

  receive(command: LabCommand): void {
    if (this.waiting.length > MAX_WAITING_COMMANDS) return;
    if (command.name === KEYFRAME) this.keyframes.add(this);
    else if (command.name === "load" && this.waitingLoads === MAX_WAITING_LOADS) this.refuseLoad();
    else this.enqueue(command);
  }

  tick(): LabTick {
    const { state } = this;
    const started = performance.now();
    this.frames = [];
    const isFlooded = this.waiting.length > MAX_WAITING_COMMANDS;
    this.advance();
    this.publisher.publish();
    this.frames.push(this.nextPatch());
    this.keyframes.serve(state.tick);
    const milliseconds = performance.now() - started;
    this.timer.add(milliseconds);
    return { frames: this.frames, milliseconds, units: state.armies[0] + state.armies[1], isFlooded };
  }

  close(): void {
    this.budget.close();
  }

  private advance(): void {
    const { state, budget } = this;
    budget.earn();
    if (state.tick % TICK_RATE === 0) state.slowed = false;
    while (this.waiting.length > 0 && !budget.isSpent) budget.spend(() => this.waiting.shift()?.());
    const reportIsDue = this.hasNews && !this.wanted && state.tick >= this.nextReportTick;
    if (reportIsDue && !budget.isSpent) budget.spend(() => this.sendReport());
    if (this.wanted && !budget.isSpent) budget.spend(() => this.begin());
    else if (!this.wanted) this.run();
    if (!this.wanted) state.finished = this.experiment.finished;
  }

  private enqueue(command: LabCommand): void {
    if (command.name === "load") this.waitingLoads++;
    this.waiting.push(() => this.obey(command));
  }

  private refuseLoad(): void {
    const verdict: LabVerdict = { problem: `more than ${MAX_WAITING_LOADS} files or edits at once` };
    this.waiting.push(() => this.frames.push(messageFrame(LAB_VERDICT, verdict)));
  }

  private obey({ name, payload }: LabCommand): void {
    const { state } = this;
    switch (name) {
      case "load":
        this.waitingLoads--;
        this.frames.push(messageFrame(LAB_VERDICT, this.checkScenario(payload)));
        break;
      case "restart":
        this.wanted = "restart";
        break;
      case "pause":
        state.paused = payload;
        this.stepsOwed = 0;
        break;
      case "step":
        this.stepsOwed = state.paused ? Math.min(this.stepsOwed + 1, TICK_RATE) : 1;
        state.paused = true;
        break;
      case "speed":
        this.speed = payload;
        break;
      case "show":
        this.scenario.steering = payload;
        this.wanted ??= "show";
        break;
      case "tune":
        Object.assign(this.scenario.boss?.tuning ?? {}, payload);
        this.experiment.tune(payload);
        break;
      case "watch":
        this.watch = payload;
        this.hasNews = true;
    }
  }

  private checkScenario(bytes: Uint8Array): LabVerdict {
    try {
      this.scenario = admitScenario(bytes);
      this.wanted = "restart";
      return { scenario: this.scenario };
    } catch (error) {
      if (error instanceof ScenarioError) return { problem: error.message };
      throw error;
    }
  }

  private begin(): void {
    if (this.wanted === "restart") {
      this.experiment = new Experiment(this.scenario);
      this.wanted = "show";
      // Steps asked for since a pause are for the new world. What a running one had fallen behind by is not.
      if (!this.state.paused) this.stepsOwed = 0;
    } else if (!this.experiment.isBuilt) this.experiment.buildNext();
    if (!this.experiment.isBuilt) return;
    this.experiment.show(this.scenario.steering);
    this.publisher.begin(this.experiment.world);
    this.wanted = null;
    this.hasNews = true;
  }

  private run(): void {
    const { state, experiment, budget } = this;
    const stepsATick = (this.speed * experiment.world.tickRate) / TICK_RATE;
    if (!state.paused && !experiment.finished) this.stepsOwed += stepsATick;
    state.running = false;
    while (this.stepsOwed >= 1 && !experiment.finished && !budget.isSpent) {
      budget.spend(() => experiment.step());
      this.stepsOwed--;
      this.hasNews = true;
      state.running = true;
    }
    const maxOwed = 1 + MAX_TICKS_BEHIND * stepsATick;
    if (state.paused || this.stepsOwed <= maxOwed) return;
    this.stepsOwed = maxOwed;
    state.slowed = true;
  }

  private sendReport(): void {
    const report: LabReport = { round: this.state.round, ...this.experiment.report(this.watch) };
    this.frames.push(messageFrame(LAB_REPORT, report));
    this.hasNews = false;
    this.nextReportTick = this.state.tick + TICKS_PER_REPORT[this.state.slowed ? "slowed" : "usual"];
  }
}
