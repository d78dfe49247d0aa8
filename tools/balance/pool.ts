import { type ChildProcess, fork } from "node:child_process";
import { availableParallelism } from "node:os";
import type { Fixture, Outcome } from "./match.ts";

/** Plays matches in a process for each core. The promises are in the fixtures' order. */
export function playAll(fixtures: readonly Fixture[]): Promise<Outcome>[] {
  const waiting: { fixture: Fixture; resolve(outcome: Outcome): void; reject(error: Error): void }[] = [];
  const outcomes = fixtures.map(
    (fixture) => new Promise<Outcome>((resolve, reject) => waiting.push({ fixture, resolve, reject })),
  );

  function playNext(worker: ChildProcess): void {
    const job = waiting.shift();
    worker.removeAllListeners("exit");
    if (!job) return void worker.disconnect();
    worker.once("exit", () => {
      waiting.length = 0;
      job.reject(new Error(`${job.fixture.lineup}, seed ${job.fixture.seed} failed.`));
    });
    worker.once("message", (outcome: Outcome) => {
      job.resolve(outcome);
      playNext(worker);
    });
    worker.send(job.fixture);
  }

  const workers = Math.min(availableParallelism(), fixtures.length);
  for (let worker = 0; worker < workers; worker++) playNext(fork(new URL("worker.ts", import.meta.url)));
  return outcomes;
}
