// Loaded into a server under test. After its first few appends to files, each fails with the code in DISK_FAULT, or is slow.
import { open } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

const { DISK_FAULT } = process.env;
const GOOD_APPENDS = 6;
const SLOW_MS = 15_000;

const anyFile = await open(new URL(import.meta.url));
const files = Object.getPrototypeOf(anyFile);
await anyFile.close();

const { appendFile } = files;
let appends = 0;
files.appendFile = async function (...what) {
  if (++appends > GOOD_APPENDS) {
    if (DISK_FAULT !== "slow") throw Object.assign(new Error(DISK_FAULT), { code: DISK_FAULT });
    await sleep(SLOW_MS);
  }
  return appendFile.apply(this, what);
};
