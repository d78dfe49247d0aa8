import { TICK_RATE, UNIT_LIMITS } from "@nexusfall/shared/content/match";
import {
  LAB_LIMITS,
  LAB_REPORT,
  LAB_VERDICT,
  type LabCommands,
  type LabReport,
  LabState,
  type LabVerdict,
  type LabWatch,
} from "@nexusfall/shared/protocol/lab";
import type { Refusal } from "@nexusfall/shared/protocol/refusals";
import type { Client } from "colyseus";
import { parseScenario, type Scenario, ScenarioError } from "../../scenario/parse.ts";
import { refusal } from "../refusal.ts";
import type { RoomOptions } from "../room-host.ts";
import type { RoomListing } from "../ticket.ts";
import { WorldRoom } from "../world-room.ts";
import { admitScenario } from "./admit-scenario.ts";
import { COMMAND_FORMATS } from "./commands.ts";
import { CpuBudget } from "./cpu-budget.ts";
import { Experiment } from "./experiment.ts";

/** A slowed world reports less often, so that its share goes on steps. */
const TICKS_PER_REPORT = { usual: 3, slowed: 12 };
/** How many of the room's ticks the world may fall behind before those are given up. */
const MAX_TICKS_BEHIND = 3;
/** Both are far beyond a hand's pace. A load past the first still gets its verdict. */
export const MAX_WAITING_LOADS = 20;
const MAX_WAITING_COMMANDS = 2000;

/** One visitor's scenario, on the tick that matches use. It closes when the visitor goes. */
export class LabRoom extends WorldRoom<LabState, RoomListing> {
  /** A file a little over the limit still gets its verdict. */
  protected override maxFrameBytes = LAB_LIMITS.fileBytes + 16_000;
  /** Sliders and drags send a command a frame. */
  protected override maxFramesPerSecond = 500;
  private budget!: CpuBudget;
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
  private isBooked = false;
  private hasNews = false;
  private nextReportTick = 0;
  /** Commands run in order, as the budget allows: reading one file can take half a tick. */
  private readonly waiting: (() => void)[] = [];
  private waitingLoads = 0;

  override async onCreate({ host, charge }: RoomOptions): Promise<void> {
    if (!host.lab) throw refusal("labOff");
    // Whatever it holds, its budget keeps a Lab near the cost of one ordinary match.
    await this.open(host, new LabState(), { kind: "lab", unitLimit: UNIT_LIMITS.battle });
    this.budget = new CpuBudget();
    this.show(this.experiment.world);
    this.listen();
    this.metadata = { charge };
    await this.setPrivate(true);
  }

  override onJoin(): void {
    this.startTicking();
  }

  override onDispose(): void {
    this.budget?.close();
    super.onDispose();
  }

  protected expect(): Refusal | null {
    if (this.isBooked) return "noSeat";
    this.isBooked = true;
    return null;
  }

  protected review(): void {
    if (this.host.drainSecondsLeft !== null) this.close("shuttingDown");
    else if (performance.now() - (this.openedAt ?? Infinity) > LAB_LIMITS.minutes * 60_000)
      this.close("labTimeUp");
  }

  protected advance(): void {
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

  private listen(): void {
    this.onCommand("load", COMMAND_FORMATS.load, (client, bytes) => this.enqueueLoad(client, bytes));
    this.on("restart", () => {
      this.wanted = "restart";
    });
    this.on("pause", (paused) => {
      this.state.paused = paused;
      this.stepsOwed = 0;
    });
    this.on("step", () => {
      this.stepsOwed = this.state.paused ? Math.min(this.stepsOwed + 1, TICK_RATE) : 1;
      this.state.paused = true;
    });
    this.on("speed", (speed) => {
      this.speed = speed;
    });
    this.on("show", (steering) => {
      this.scenario.steering = steering;
      this.wanted ??= "show";
    });
    this.on("tune", (tuning) => {
      Object.assign(this.scenario.boss?.tuning ?? {}, tuning);
      this.experiment.tune(tuning);
    });
    this.on("watch", (watch) => {
      this.watch = watch;
      this.hasNews = true;
    });
  }

  private on<Name extends keyof LabCommands>(name: Name, handle: (payload: LabCommands[Name]) => void): void {
    this.onCommand(name, COMMAND_FORMATS[name], (client, payload) =>
      this.enqueue(client, () => handle(payload)),
    );
  }

  private enqueue(client: Client, command: () => void): void {
    if (this.waiting.length < MAX_WAITING_COMMANDS) this.waiting.push(command);
    else this.dismiss(client, "tooFast");
  }

  private enqueueLoad(client: Client, bytes: Uint8Array): void {
    if (this.waitingLoads === MAX_WAITING_LOADS) {
      this.refuseLoad(client);
      return;
    }
    this.waitingLoads++;
    this.enqueue(client, () => {
      this.waitingLoads--;
      client.send(LAB_VERDICT, this.judge(bytes));
    });
  }

  /** Apart from `enqueueLoad`, whose closures keep the file in memory. */
  private refuseLoad(client: Client): void {
    const verdict: LabVerdict = { problem: `more than ${MAX_WAITING_LOADS} files or edits at once` };
    this.enqueue(client, () => client.send(LAB_VERDICT, verdict));
  }

  private judge(bytes: Uint8Array): LabVerdict {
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
    this.show(this.experiment.world);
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
    const mostOwed = 1 + MAX_TICKS_BEHIND * stepsATick;
    if (state.paused || this.stepsOwed <= mostOwed) return;
    this.stepsOwed = mostOwed;
    state.slowed = true;
  }

  private sendReport(): void {
    const report: LabReport = { round: this.state.round, ...this.experiment.report(this.watch) };
    this.clients[0]?.send(LAB_REPORT, report);
    this.hasNews = false;
    this.nextReportTick = this.state.tick + TICKS_PER_REPORT[this.state.slowed ? "slowed" : "usual"];
  }
}
