import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "./settings.ts";
import { readSettingsFile } from "./settings-file.ts";
import { localServer } from "./testing/local-server.ts";
import { Program } from "./testing/program.ts";

const ROOT = join(import.meta.dirname, "../..");
const page = (name: string) => readFileSync(join(ROOT, "docs", name), "utf8");

test("the program in docs/netcode.md joins, and walks its hero to the right", async () => {
  const { url, visitor } = await localServer();
  const [, printed] = page("netcode.md").match(/```ts\n(.*?)```/s);
  const source = printed.replace("http://localhost:2567", url);
  new Program(process.execPath, ["--input-type=module", "--eval", source], { cwd: ROOT });

  await expect.poll(() => visitor.listedIds()).toHaveLength(1);
  const [roomId] = await visitor.listedIds();
  const { state } = await visitor.join(roomId, { spectate: true });
  const ana = () => [...state.players.values()].find(({ name }) => name === "Ana");
  await expect.poll(ana).toBeDefined();
  // A hero starts, and returns from a fall, beside its nexus.
  await expect.poll(() => state.heroes[ana().heroId].x - state.nexuses[0].x).toBeGreaterThan(8);
});

test("the metrics that are served are those in docs/hosting.md", async () => {
  const { metricsPort } = await localServer();
  const served = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  const namesIn = (text: string, pattern: RegExp) => new Set(text.match(pattern));
  expect(namesIn(served, /(?<=# TYPE )nexusfall_\w+/g)).toEqual(
    namesIn(page("hosting.md"), /nexusfall_\w+/g),
  );
});

test("the example settings of version 0.1 still load", () => {
  const example = readSettingsFile(join(import.meta.dirname, "fixtures/version-0.1.env"));
  expect(readSettings(example)).toEqual({ ...readSettings({}), CAPACITY: 24 });
});
