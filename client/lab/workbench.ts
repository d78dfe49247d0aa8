import type { BossTuning } from "@nexusfall/shared/content/boss";
import type { SteeringName } from "@nexusfall/shared/content/units";
import { LAB_LIMITS, LAB_VERDICT, type LabCommands, type LabVerdict } from "@nexusfall/shared/protocol/lab";
import type { ScenarioOf } from "@nexusfall/shared/protocol/scenario";
import type { LabLink } from "../net/lab-link.ts";
import { BUILT_INS, type BuiltIn } from "./built-ins.ts";
import { scenarioText } from "./scenario-file.ts";
import { words } from "./words.ts";

const MAX_UNDOS = 100;
const FIRST_BUILT_IN: BuiltIn = "blocked-front";

interface Draft {
  /** A built-in's name or a file's, without its ending. */
  name: string;
  scenario: ScenarioOf;
}

interface Kept {
  name: string;
  text: string;
}

/** A file's name, and how the scenario on its way to the server came about. */
interface Submission {
  name: string;
  cause: "open" | "edit" | "undo";
}

/** The scenario being worked on. Only the server parses, so a change counts once its verdict is in. */
export class Workbench {
  /** Why the last file or edit was refused. */
  problem: string | null = null;
  /** Goes up with each scenario that is opened, rather than edited. */
  opened = 0;
  /** Resolves with the first scenario that the server accepts. Nothing else may be used before. */
  readonly ready: Promise<void>;
  private draft!: Draft;
  private readonly earlier: Draft[] = [];
  private readonly awaited: Submission[] = [];
  /** The latest edit that is still on its way, for the next to build on. */
  private ahead: ScenarioOf | null = null;

  constructor(private readonly link: LabLink) {
    this.ready = new Promise((resolve) => {
      link.onMessage(LAB_VERDICT, (verdict: LabVerdict) => {
        this.takeVerdict(verdict);
        if (this.draft) resolve();
        else this.open(FIRST_BUILT_IN, BUILT_INS[FIRST_BUILT_IN]);
      });
    });
    const kept: Kept | undefined = history.state?.lab;
    this.open(kept?.name ?? FIRST_BUILT_IN, kept?.text ?? BUILT_INS[FIRST_BUILT_IN]);
  }

  get name(): string {
    return this.draft.name;
  }

  get scenario(): ScenarioOf {
    return this.draft.scenario;
  }

  get canUndo(): boolean {
    return this.earlier.length > 0 && this.awaited.length === 0;
  }

  send<Name extends keyof LabCommands>(name: Name, payload?: LabCommands[Name]): void {
    this.link.send(name, payload);
  }

  open(name: string, text: string): void {
    this.submit({ name, cause: "open" }, new TextEncoder().encode(text));
  }

  async openFile(file: File): Promise<void> {
    try {
      const bytes = await file.slice(0, LAB_LIMITS.fileBytes + 1).arrayBuffer();
      this.submit({ name: file.name.replace(/\.json$/i, ""), cause: "open" }, new Uint8Array(bytes));
    } catch {
      this.problem = words().unreadable;
    }
  }

  edit(change: (scenario: ScenarioOf) => ScenarioOf): void {
    this.ahead = change(this.ahead ?? this.scenario);
    this.submit({ name: this.name, cause: "edit" }, new TextEncoder().encode(scenarioText(this.ahead)));
  }

  undo(): void {
    const { name, scenario } = this.earlier[this.earlier.length - 1];
    this.submit({ name, cause: "undo" }, new TextEncoder().encode(scenarioText(scenario)));
  }

  /** Like `tune`, it does nothing while a verdict is awaited, since that will replace the scenario. */
  show(steering: SteeringName): void {
    if (this.awaited.length > 0) return;
    this.draft.scenario = { ...this.scenario, steering };
    this.send("show", steering);
    this.keep();
  }

  /** Takes effect without a restart. */
  tune(change: Partial<BossTuning>): void {
    const { boss } = this.scenario;
    if (!boss || this.awaited.length > 0) return;
    this.draft.scenario = { ...this.scenario, boss: { ...boss, tuning: { ...boss.tuning, ...change } } };
    this.send("tune", change);
  }

  /** Writes the scenario into the tab's history entry, where it outlives a reload and the room's end. */
  keep(): void {
    const lab: Kept = { name: this.name, text: scenarioText(this.scenario) };
    history.replaceState({ ...history.state, lab }, "");
  }

  private submit(submission: Submission, bytes: Uint8Array): void {
    if (bytes.length > LAB_LIMITS.fileBytes) {
      this.problem = words().tooLarge(LAB_LIMITS.fileBytes / 1000);
      this.ahead = null;
      return;
    }
    this.awaited.push(submission);
    this.send("load", bytes);
  }

  private takeVerdict(verdict: LabVerdict): void {
    const { name, cause } = this.awaited.shift() as Submission;
    if (this.awaited.length === 0) this.ahead = null;
    this.problem = "problem" in verdict ? verdict.problem : null;
    if ("problem" in verdict) return;
    if (cause === "undo") this.earlier.pop();
    else if (this.draft) this.earlier.push(this.draft);
    if (this.earlier.length > MAX_UNDOS) this.earlier.shift();
    if (cause === "open" || name !== this.name) this.opened++;
    this.draft = { name, scenario: verdict.scenario };
    this.keep();
  }
}
