import { writeFileSync } from "node:fs";
import { Random } from "@nexusfall/shared/math/random";
import { expect, test, vi } from "vitest";
import { badRequest, sendRaw } from "./testing/bad-requests.ts";
import { localServer } from "./testing/local-server.ts";
import { scratchFolder } from "./testing/program.ts";
import { ticksOn } from "./testing/visitor.ts";

const INPUTS = Number(process.env.FUZZ_INPUTS ?? 2000);

test("bad bodies, paths and upgrades cause no error, and a match goes on", {
  timeout: 60_000 + 10 * INPUTS,
}, async () => {
  const page = scratchFolder();
  writeFileSync(`${page}/index.html`, "<title>Nexusfall</title>");
  const unlimited = { MAX_JOINS_PER_MINUTE: "1000000", MAX_REQUESTS_PER_MINUTE: "1000000" };
  const { visitor, port, host } = await localServer(
    { TRUSTED_PROXIES: "1", CAPACITY: "2", ...unlimited },
    page,
  );
  const errors = vi.spyOn(host.log, "error");
  const room = await visitor.create();
  await expect.poll(() => room.state?.recording).toBeTruthy();

  const random = new Random(8);
  const statuses = new Set<number>();
  for (let sent = 0; sent < INPUTS; sent += 20) {
    const batch = Array.from({ length: 20 }, () =>
      sendRaw(port, badRequest(random, room.roomId, room.state.recording)),
    );
    for (const status of await Promise.all(batch)) statuses.add(status);
  }

  expect(errors.mock.calls).toEqual([]);
  expect([...statuses]).toEqual(expect.arrayContaining([101, 200, 400, 404, 431]));
  expect(statuses).not.toContain(500);
  await ticksOn(room);
});
