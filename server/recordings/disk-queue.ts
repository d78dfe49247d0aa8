/**
 * Runs work on the disk one piece at a time. Node has four threads for files, packing and name look-ups, and a disk
 * that hangs must not take them all.
 */
export class DiskQueue {
  /** Pieces of work that have not finished. */
  length = 0;
  private last: Promise<unknown> = Promise.resolve();

  run<Result>(work: () => Promise<Result>): Promise<Result> {
    this.length++;
    const result = this.last.then(work).finally(() => this.length--);
    this.last = result.catch(() => {});
    return result;
  }
}
