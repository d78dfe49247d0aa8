// `npm run dev`: Vite serves the page and reloads it, in front of a game server that restarts on each edit.
import { spawn } from "node:child_process";
import { createServer } from "vite";
import { settingsOfProcess } from "../server/host/settings-file.ts";

const { PORT, BIND_ADDRESS } = settingsOfProcess();
const gamePort = PORT + 1;
const target = `http://127.0.0.1:${gamePort}`;

const page = await createServer({
  configFile: "client/vite.config.ts",
  clearScreen: false,
  server: {
    port: PORT,
    host: BIND_ADDRESS,
    strictPort: true,
    proxy: { "^/(api/|matchmake/|replays/|game/|healthz)": { target, ws: true } },
  },
});
await page.listen();
page.printUrls();

const game = spawn(
  process.execPath,
  ["node_modules/tsx/dist/cli.mjs", "watch", "--clear-screen=false", "server/main.ts"],
  {
    // Through a pipe, so that the server does not announce its own port as the address to open.
    stdio: ["ignore", "pipe", "inherit"],
    env: {
      ...process.env,
      PORT: `${gamePort}`,
      BIND_ADDRESS: "127.0.0.1",
      PROCESS_NAME: "game",
      DRAIN_SECONDS: "0",
      LOG_LEVEL: process.env.LOG_LEVEL ?? "warn",
    },
  },
);
game.stdout.pipe(process.stdout);
process.on("exit", () => game.kill());
