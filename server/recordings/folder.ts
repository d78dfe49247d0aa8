import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { FILE_ENDING, ID_PATTERN } from "@nexusfall/shared/recording/addresses";
import { isMissing } from "./read-file.ts";

/** A file with this ending stands beside a recording for as long as that is being written. */
const CLAIM_ENDING = ".writing";
/** A claim that has not been renewed for this long was a dead process's. */
const CLAIM_LASTS_MS = 30_000;
const OWN_NAME = new RegExp(`^(${ID_PATTERN})(\\${FILE_ENDING}|\\${CLAIM_ENDING})$`);

/** The folder of recordings, which several processes may share. */
export class Folder {
  /** The ids that this process is writing. */
  private readonly claims = new Set<string>();
  /** Two processes with the same can see each other's ids. */
  private readonly machine: string;

  constructor(
    readonly path: string,
    processName = "",
  ) {
    this.machine = `${hostname()} ${processName} `;
  }

  fileOf(id: string): string {
    return join(this.path, id + FILE_ENDING);
  }

  /** The ids of the files that are named as ours are, and of those that have a claim. */
  async list(): Promise<{ files: Set<string>; claimed: Set<string> }> {
    const [files, claimed] = [new Set<string>(), new Set<string>()];
    const names = await readdir(this.path).catch((error) => (isMissing(error) ? [] : Promise.reject(error)));
    for (const name of names) {
      const [, id, ending] = OWN_NAME.exec(name) ?? [];
      if (id) (ending === FILE_ENDING ? files : claimed).add(id);
    }
    return { files, claimed };
  }

  async claim(id: string): Promise<void> {
    this.claims.add(id);
    await mkdir(this.path, { recursive: true });
    await writeFile(this.claimOf(id), this.machine + process.pid);
  }

  async renewClaims(): Promise<void> {
    const now = new Date();
    // A claim that has gone is no reason to let the others lapse.
    for (const id of this.claims) await utimes(this.claimOf(id), now, now).catch(() => {});
  }

  async release(id: string): Promise<void> {
    this.claims.delete(id);
    await rm(this.claimOf(id), { force: true });
  }

  async isBeingWritten(id: string): Promise<boolean> {
    if (this.claims.has(id)) return true;
    try {
      if (Date.now() - (await stat(this.claimOf(id))).mtimeMs > CLAIM_LASTS_MS) return false;
      const owner = await readFile(this.claimOf(id), "utf8");
      return !owner.startsWith(this.machine) || isAnotherProcess(Number(owner.slice(this.machine.length)));
    } catch (error) {
      if (isMissing(error)) return false;
      throw error;
    }
  }

  remove(id: string): Promise<void> {
    return rm(this.fileOf(id), { force: true });
  }

  private claimOf(id: string): string {
    return join(this.path, id + CLAIM_ENDING);
  }
}

/** A container that is started again gives its process the same id. */
function isAnotherProcess(pid: number): boolean {
  try {
    // Signal 0 only asks whether it is there.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
