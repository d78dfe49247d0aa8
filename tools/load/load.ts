import type { MatchSetup } from "@nexusfall/shared/content/match";
import { Visitor } from "./visitor.ts";

export interface Party {
  setup: Partial<MatchSetup>;
  players: number;
  spectators: number;
}

/** What clients received over some seconds. */
export interface Reception {
  /** For each client. */
  patchesASecond: number;
  bytesASecond: number;
  longestWaitMs: number;
  longestPauseMs: number;
}

/** The clients that one test has put on a server. */
export class Load {
  readonly visitors: Visitor[] = [];

  constructor(private readonly url: string) {}

  /** Opens a private match, so that no stranger is sent into it. Resolves to its people, the witness first. */
  async addMatch({ setup, players, spectators }: Party): Promise<Visitor[]> {
    const witness = await Visitor.create(this.url, { ...setup, private: true, spectate: players === 0 });
    this.visitors.push(witness);
    const others = await this.arrive(witness, Math.max(0, players - 1), false);
    return [witness, ...others, ...(await this.arrive(witness, spectators - Number(players === 0), true))];
  }

  /** All at once. */
  arrive(witness: Visitor, count: number, spectate: boolean): Promise<Visitor[]> {
    return Promise.all(
      Array.from({ length: count }, async () => {
        const visitor = await Visitor.follow(this.url, witness, { spectate });
        this.visitors.push(visitor);
        return visitor;
      }),
    );
  }

  /** Everyone leaves. Prints what went wrong for any of them, and fails the process if anything did. */
  async finish(): Promise<void> {
    await Promise.all(this.visitors.map((visitor) => visitor.leave()));
    reportFaults(this.visitors.flatMap((visitor) => visitor.faults));
  }
}

export function reportFaults(faults: string[]): void {
  for (const fault of new Set(faults)) {
    console.error(`Fault (${faults.filter((other) => other === fault).length} times): ${fault}`);
    process.exitCode = 1;
  }
}

/** What these clients receive while `meanwhile` goes on. */
export async function receptionOf(
  visitors: Visitor[],
  meanwhile: () => Promise<unknown>,
): Promise<Reception> {
  for (const visitor of visitors)
    Object.assign(visitor, { patches: 0, patchBytes: 0, longestWaitMs: 0, longestPauseMs: 0 });
  const began = performance.now();
  await meanwhile();
  const clientSeconds = (visitors.length * (performance.now() - began)) / 1000;
  return {
    patchesASecond: visitors.reduce((sum, visitor) => sum + visitor.patches, 0) / clientSeconds,
    bytesASecond: visitors.reduce((sum, visitor) => sum + visitor.patchBytes, 0) / clientSeconds,
    longestWaitMs: Math.max(...visitors.map((visitor) => visitor.longestWaitMs)),
    longestPauseMs: Math.max(...visitors.map((visitor) => visitor.longestPauseMs)),
  };
}
