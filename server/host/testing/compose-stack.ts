import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "vitest";
import { freePorts } from "../../../integration/testing/free-ports.ts";
import { Program, scratchFolder } from "./program.ts";
import { Visitor } from "./visitor.ts";

const root = resolve(import.meta.dirname, "../../..");

/** What docker-compose.yml runs, on loopback: Redis, two built game processes, and Caddy with the shipped file. */
export async function composeStack(bundle: string, settings: Record<string, string> = {}) {
  const cwd = scratchFolder();
  const [redisPort] = await freePorts(1);

  async function startRedis() {
    const redis = new Program(
      "redis-server",
      ["--bind", "127.0.0.1", "--port", `${redisPort}`, "--save", ""],
      { cwd },
    );
    await redis.prints(/Ready to accept connections/);
    return redis;
  }

  function startGame(name: string, file = bundle, port = "0") {
    const env = {
      PORT: port,
      BIND_ADDRESS: "127.0.0.1",
      MAX_BUSY_PERCENT: "100",
      REDIS_URL: `redis://127.0.0.1:${redisPort}`,
      TRUSTED_PROXIES: "1",
      PROCESS_NAME: name,
      ...settings,
    };
    return new Program(process.execPath, [file], { cwd, env });
  }

  async function runningGame(name: string, file = bundle, port = "0") {
    const program = startGame(name, file, port);
    const [, address] = await program.prints(/running at http:\/\/([\d.:]+)/);
    return Object.assign(program, { address, direct: new Visitor(`http://${address}`) });
  }

  const redis = await startRedis();
  const games = await Promise.all([runningGame("game-1"), runningGame("game-2")]);
  await Promise.all(games.map((game) => game.prints(/process found/)));
  const onLoopback = readFileSync(`${root}/Caddyfile`, "utf8").replace(
    "admin off",
    "$&\ndefault_bind 127.0.0.1",
  );
  writeFileSync(`${cwd}/Caddyfile`, onLoopback);
  // Only now, so that another test run has next to no time to take them.
  const [httpPort, tlsPort] = await freePorts(2);
  const caddy = new Program("caddy", ["run"], {
    cwd,
    env: {
      HOME: cwd,
      SITE_ADDRESS: `http://127.0.0.1:${httpPort} https://localhost:${tlsPort}`,
      CADDY_HTTP_PORT: `${httpPort}`,
      GAME_1: games[0].address,
      GAME_2: games[1].address,
    },
  });
  await caddy.prints(/certificate obtained successfully/);
  const visitor = new Visitor(`http://127.0.0.1:${httpPort}`);
  await expect.poll(async () => (await visitor.get("/healthz")).status).toBe(200);

  /** One match on each process, in the order of `games`. */
  async function twoMatches(creator = visitor) {
    const rooms = [await creator.create(), await creator.create()];
    await Promise.all(games.map((game) => game.prints(/room opened/)));
    return games.map(
      (game) => rooms.find((room) => game.output.includes(room.roomId)) ?? expect.unreachable(),
    );
  }

  /** As compose does: stops a process, and starts another under its name and address. */
  async function replaceGame(index: number, file: string) {
    games[index].child.kill("SIGTERM");
    await games[index].ended;
    games[index] = await runningGame(`game-${index + 1}`, file, games[index].address.split(":")[1]);
    await games[index].prints(/process found/);
  }
  return {
    replaceGame,
    redis,
    startRedis,
    startGame,
    games,
    visitor,
    twoMatches,
    tlsUrl: `https://localhost:${tlsPort}`,
  };
}
