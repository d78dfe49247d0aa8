import { type BossTuning, DEFAULT_TUNING } from "@nexusfall/shared/content/boss";
import type { SteeringName } from "@nexusfall/shared/content/units";
import { LAB_LIMITS, type LabVerdict } from "@nexusfall/shared/protocol/lab";
import type { Scenario } from "@nexusfall/shared/protocol/scenario";
import { signal } from "@preact/signals";
import type { BuiltIn } from "./built-ins.ts";
import type { SendCommand } from "./commands.ts";
import { builtInFile, type Draft, editedOrigin, type ScenarioFile } from "./draft.ts";
import { scenarioText } from "./scenario-file.ts";
import { type Timeline, UndoHistory } from "./undo-history.ts";

const FIRST_BUILT_IN: BuiltIn = "blocked-front";

/** Why a file or an edit was refused: in the server's words, or for a reason that the page found. */
export type Problem = { message: string } | "tooLarge" | "unreadable";

/**
 * The scenario being worked on. An edit counts at once, even with the server away, and is taken back if the
 * server refuses it. A file counts once the server has parsed it.
 */
export class ScenarioEditor {
  readonly history: UndoHistory<Draft>;
  readonly problem = signal<Problem | null>(null);
  /** Resolves when the server first accepts a scenario. There may be none to read before. */
  readonly ready: Promise<void>;
  private becomeReady!: () => void;
  private fileToOpen: ScenarioFile | null = null;
  /** One at a time, so that quick edits never pass the server's limit on waiting files. */
  private awaitingVerdict: ScenarioFile | Scenario | null = null;
  private inRoom: Scenario | null = null;
  private isTuning = false;

  constructor(
    private readonly send: SendCommand,
    saved: Timeline<Draft> | ScenarioFile | undefined,
    private readonly save: (timeline: Timeline<Draft>) => void,
  ) {
    this.ready = new Promise((resolve) => {
      this.becomeReady = resolve;
    });
    this.history = new UndoHistory(saved && "steps" in saved ? saved : undefined);
    if (saved && "bytes" in saved) this.fileToOpen = saved;
    this.updateRoom();
  }

  get draft(): Draft {
    return this.history.present;
  }

  get scenario(): Scenario {
    return this.draft.scenario;
  }

  get tuning(): BossTuning {
    return { ...DEFAULT_TUNING, ...this.scenario.boss?.tuning };
  }

  open(file: ScenarioFile): void {
    this.fileToOpen = file;
    this.problem.value = null;
    this.updateRoom();
  }

  async openFile(file: File): Promise<void> {
    try {
      const bytes = new Uint8Array(await file.slice(0, LAB_LIMITS.fileBytes + 1).arrayBuffer());
      this.open({ name: file.name.replace(/\.json$/i, ""), isBuiltIn: false, bytes });
    } catch {
      this.problem.value = "unreadable";
    }
  }

  edit(scenario: Scenario): void {
    if (JSON.stringify(scenario) === JSON.stringify(this.scenario)) return;
    this.history.push({ ...this.draft, ...editedOrigin(this.draft.name), scenario });
    this.commit();
  }

  undo(): void {
    this.history.undo();
    this.commit();
  }

  redo(): void {
    this.history.redo();
    this.commit();
  }

  /** A choice of what to look at, so it is no step to undo. */
  showSteering(steering: SteeringName): void {
    this.history.amend({ ...this.draft, scenario: { ...this.scenario, steering } });
    this.commit();
  }

  /** All the calls before the next `commit`, as in one drag of a slider, are one step to undo. */
  tune(change: Partial<BossTuning>): void {
    const { boss } = this.scenario;
    if (!boss) return;
    const scenario = { ...this.scenario, boss: { ...boss, tuning: { ...boss.tuning, ...change } } };
    this.history[this.isTuning ? "amend" : "push"]({
      ...this.draft,
      ...editedOrigin(this.draft.name),
      scenario,
    });
    this.isTuning = true;
    this.updateRoom();
  }

  /** Ends a step: saves it, and has the room run it. */
  commit(): void {
    this.isTuning = false;
    this.problem.value = null;
    this.updateRoom();
    this.save(this.history.timeline);
  }

  /** For a new, empty room. What the old one left unanswered is sent again. */
  resend(): void {
    this.awaitingVerdict = null;
    this.inRoom = null;
    this.updateRoom();
  }

  takeVerdict(verdict: LabVerdict): void {
    if ("problem" in verdict) this.takeBack({ message: verdict.problem });
    else this.accept(verdict.scenario);
  }

  private updateRoom(): void {
    if (this.awaitingVerdict) return;
    if (this.history.isEmpty) this.fileToOpen ??= builtInFile(FIRST_BUILT_IN);
    const { fileToOpen, inRoom } = this;
    if (fileToOpen) this.load(fileToOpen, fileToOpen.bytes);
    else if (inRoom && layoutOf(inRoom) === layoutOf(this.scenario)) this.adjust(inRoom);
    else this.load(this.scenario, new TextEncoder().encode(scenarioText(this.scenario)));
  }

  private load(source: ScenarioFile | Scenario, bytes: Uint8Array): void {
    this.awaitingVerdict = source;
    if (bytes.length > LAB_LIMITS.fileBytes) this.takeBack("tooLarge");
    else this.send("load", bytes);
  }

  /** Steering and tuning change without a restart. */
  private adjust(inRoom: Scenario): void {
    const { steering, boss } = this.scenario;
    if (steering !== inRoom.steering) this.send("show", steering);
    if (boss?.tuning !== inRoom.boss?.tuning) this.send("tune", this.tuning);
    this.inRoom = this.scenario;
  }

  private accept(scenario: Scenario): void {
    const source = this.awaitingVerdict;
    this.inRoom = scenario;
    if (source && "bytes" in source) {
      const openCount = this.history.isEmpty ? 1 : this.draft.openCount + 1;
      this.history.push({ name: source.name, isBuiltIn: source.isBuiltIn, openCount, scenario });
      this.save(this.history.timeline);
    } else if (source === this.scenario) this.history.amend({ ...this.draft, scenario });
    this.becomeReady();
    this.sendNext();
  }

  private takeBack(problem: Problem): void {
    this.problem.value = problem;
    if (!this.history.isEmpty && this.awaitingVerdict === this.scenario) {
      this.history.discard();
      this.save(this.history.timeline);
    }
    this.sendNext();
  }

  private sendNext(): void {
    if (this.awaitingVerdict === this.fileToOpen) this.fileToOpen = null;
    this.awaitingVerdict = null;
    this.updateRoom();
  }
}

/** All that a world must restart for. */
function layoutOf({ steering: _, boss, ...rest }: Scenario): string {
  return JSON.stringify([rest, boss && { ...boss, tuning: null }]);
}
