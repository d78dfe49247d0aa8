import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createHttpServer, listen } from "./listen.ts";
import { readSettings, SETTING_NAMES } from "./settings.ts";
import { readSettingsFile } from "./settings-file.ts";
import { localServer } from "./testing/local-server.ts";
import { scratchFolder } from "./testing/program.ts";

const inProject = (name: string) => join(import.meta.dirname, "../..", name);

test.for([
  [{ PORT: "80.5" }, /^PORT must be a whole number from 0 to 65535, not "80.5"/],
  [{ CAPACITY: "0", LAB: "maybe" }, /^LAB must be on or off.*\nCAPACITY must be/],
  [{ MAX_REQUESTS_PER_MINUTE: "6,000" }, /^MAX_REQUESTS_PER_MINUTE must be a whole number/],
  [{ LOG_LEVEL: "loud" }, /^LOG_LEVEL must be one of debug/],
  [{ REDIS_URL: "user:secret@cache" }, /^REDIS_URL must look like redis:\/\/host:6379\.$/],
  [{ REDIS_URL: "redis://cache" }, /^PROCESS_NAME must be set/],
  [{ DATA_DIR: "~/nexusfall" }, /^DATA_DIR must be a path written out/],
  [{ DATA_DIR: "$HOME/nexusfall" }, /^DATA_DIR must be a path written out/],
  [{ METRICS_PORT: "2567" }, /^METRICS_PORT must differ/],
] as const)("%j is refused by name", ([environment, message]) => {
  expect(() => readSettings(environment)).toThrow(message);
});

test("a port in use is named", async () => {
  const settings = readSettings({ PORT: `${(await localServer()).port}`, BIND_ADDRESS: "127.0.0.1" });
  await expect(listen(createHttpServer(settings), settings, "PORT")).rejects.toThrow(
    /already in use. Set PORT/,
  );
});

test("the example file holds the defaults, and it, the docs and compose know every setting", () => {
  const example = readSettingsFile(inProject(".env.example"));
  expect(readSettings(example)).toEqual(readSettings({}));
  const [docs, compose] = ["docs/hosting.md", "docker-compose.yml"].map((name) =>
    readFileSync(inProject(name), "utf8"),
  );
  for (const name of SETTING_NAMES) {
    expect(example).toHaveProperty(name);
    expect(docs).toContain(`| \`${name}\` | ${example[name] || "none"} |`);
    if (name !== "PORT" && name !== "BIND_ADDRESS") expect(compose).toContain(` ${name}:`);
  }
});

describe("a settings file", () => {
  function read(content: string | Buffer) {
    const path = join(scratchFolder(), ".env");
    writeFileSync(path, content);
    return readSettings(readSettingsFile(path));
  }

  test.for([
    "\uFEFFPORT=8080\r\nLAB=off\r\n",
    "PORT=8080\rLAB=off",
    "  PORT = 8080  \n\n\tLAB=OFF # no Lab here\n",
    "export PORT=\"8080\"\nLAB='false'\nDOMAIN=play.example.com",
  ])("is read from %j", (text) => {
    expect(read(text)).toMatchObject({ PORT: 8080, LAB: false });
  });

  test.for([
    ["LAB=on\nPROT=8080", /line 2: PROT is not a setting/],
    ["port=8080", /line 1: port is not a setting/],
    ["PORT 8080", /line 1: expected NAME=value/],
    ["PORT=1\nPORT=2", /line 2: PORT is set twice/],
    [Buffer.from("\uFEFFPORT=8080", "utf16le"), /Save it as UTF-8/],
  ] as const)("is refused with the cause: %#", ([content, message]) => {
    expect(() => read(content)).toThrow(message);
  });
});
