import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { version } from "../package.json";
import { Program, scratchFolder, testWithSignals } from "./host/testing/program.ts";
import { ticksOn, Visitor } from "./host/testing/visitor.ts";

const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;

function nexusfall(args: string[], env = {}, cwd = scratchFolder()) {
  return new Program(process.execPath, ["--import", tsx, join(import.meta.dirname, "main.ts"), ...args], {
    env,
    cwd,
  });
}

test.for([
  [["--version"], {}, 0, version],
  [["--help"], {}, 0, "nexusfall sim"],
  [["sim", "--help"], {}, 0, "--trace"],
  [["srve"], {}, 2, 'does not know "srve"'],
  [[], { PORT: "eighty" }, 2, 'PORT must be a whole number from 0 to 65535, not "eighty"'],
] as const)("nexusfall %j with %j ends with %i", async ([args, env, status, words]) => {
  const program = nexusfall([...args], env);
  expect(await program.ended).toBe(status);
  expect(program.output).toContain(words);
});

async function serving() {
  const folder = scratchFolder();
  writeFileSync(join(folder, ".env"), "PORT=1\nBIND_ADDRESS=127.0.0.1\nDRAIN_SECONDS=400\n");
  const program = nexusfall([], { PORT: "0" }, folder);
  const [, url] = await program.prints(/"msg":"Nexusfall is running at (http:\/\/127\.0\.0\.1:\d{2,})"/);
  return { program, url };
}

test("the environment wins over .env, and the log tells of a private match without its id", async () => {
  const { program, url } = await serving();
  const room = await new Visitor(url).create({ size: "skirmish", private: true });
  const [, label] = await program.prints(/"room":"(private-\w+)".*room opened/);
  await room.leave();
  await program.prints(new RegExp(`${label}.*room closed`));
  expect(program.output).not.toContain(room.roomId);
});

testWithSignals("SIGTERM waits for a match, and Ctrl-C does not", async () => {
  const { program, url } = await serving();
  const room = await new Visitor(url).create();

  program.child.kill("SIGTERM");
  await expect.poll(() => room.state.closingIn).toBeGreaterThan(300);
  expect(room.state.closingIn).toBeLessThanOrEqual(400);
  program.child.kill("SIGTERM");
  await ticksOn(room);

  program.child.kill("SIGINT");
  expect((await room.left).reason).toMatch(/^shuttingDown/);
  expect(await program.ended).toBe(0);
});
