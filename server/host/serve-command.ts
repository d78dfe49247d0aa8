import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { isEveryAddress, networkAddresses, urlOf } from "./network.ts";
import type { RunningServer } from "./server.ts";
import type { Settings } from "./settings.ts";
import { settingsOfProcess } from "./settings-file.ts";

/** Serves the game until a signal stops it. */
export async function serve(pageFolder: string): Promise<void> {
  // Before Colyseus is loaded, which would fill the environment from files of its own choosing.
  const settings = settingsOfProcess();

  // Left alone, V8 collects the whole heap every few seconds of a full load, and ticks run late each time.
  setFlagsFromString("--heap-growing-percent=50");

  // Listening from the start, which may wait for Redis: a container's first process ignores unhandled signals.
  let server: RunningServer | undefined;
  async function stop(drainSeconds: number): Promise<void> {
    await server?.stop(drainSeconds);
    process.exit(0);
  }
  // A signal may come twice, from the terminal and from npm.
  process.on("SIGTERM", () => server?.host.draining || stop(settings.DRAIN_SECONDS));
  process.on("SIGINT", () => stop(0));

  const { startServer } = await import("./server.ts");
  server = await startServer(settings, existsSync(pageFolder) ? pageFolder : undefined);
  // One stray error must not end every match in the process.
  process.on("uncaughtException", (error) => server?.host.failed(error));

  announce(server, settings);
}

function announce({ port, metricsPort, host }: RunningServer, { BIND_ADDRESS }: Settings): void {
  const everywhere = isEveryAddress(BIND_ADDRESS);
  const message = `Nexusfall is running at ${urlOf(everywhere ? "localhost" : BIND_ADDRESS, port)}`;
  if (process.stdout.isTTY) {
    const addresses = everywhere ? networkAddresses(BIND_ADDRESS) : [];
    const nearby = addresses.map((address) => `and on your network at  ${urlOf(address, port)}`);
    console.log(["", message, ...nearby, "Press Ctrl-C to stop.", ""].join("\n"));
  } else {
    host.log.info({ port, metricsPort }, message);
  }
}
