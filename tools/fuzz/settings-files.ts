import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readSettings, SettingsError } from "../../server/host/settings.ts";
import { readSettingsFile } from "../../server/host/settings-file.ts";
import { mutateText } from "../../server/scenario/testing/mutate.ts";
import type { Trial } from "./trial.ts";

/** A spoiled `.env.example` must give settings, or be refused with a message. No server is started with it. */
export function fuzzSettingsFiles(trial: Trial, count: number): void {
  const sound = readFileSync(new URL("../../.env.example", import.meta.url), "utf8").replace(/^#.*\n/gm, "");
  const folder = mkdtempSync(join(tmpdir(), "nexusfall-fuzz-"));
  const path = join(folder, ".env");
  try {
    for (let input = 0; input < count; input++) {
      writeFileSync(path, mutateText(sound, trial.random));
      trial.timeHere(() => {
        try {
          readSettings(readSettingsFile(path));
        } catch (error) {
          if (!(error instanceof SettingsError)) throw error;
        }
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
