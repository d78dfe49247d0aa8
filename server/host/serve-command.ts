import { existsSync } from "node:fs";
import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import type { RunningServer } from "./server.ts";
import type { Settings } from "./settings.ts";
import { settingsOfProcess } from "./settings-file.ts";

/** Serves the game until a signal stops it. */
export async function serve(pageFolder: string): Promise<void> {
  // Before Colyseus is loaded, which would fill the environment from files of its own choosing.
  const settings = settingsOfProcess();
  const { startServer } = await import("./server.ts");
  const server = await startServer(settings, existsSync(pageFolder) ? pageFolder : undefined);

  const stopWithin = (seconds: number) => (): Promise<never> =>
    server.stop(seconds).then(() => process.exit(0));
  process.once("SIGTERM", stopWithin(settings.DRAIN_SECONDS));
  // npm passes a signal on to its child, which has had it from the terminal too.
  process.on("SIGTERM", () => {});
  process.on("SIGINT", stopWithin(0));
  // One stray error must not end every match in the process.
  process.on("uncaughtException", (error) => server.host.failed(error));

  announce(server, settings);
}

function announce({ port, metricsPort, host }: RunningServer, { BIND_ADDRESS = "::" }: Settings): void {
  const everywhere = ["0.0.0.0", "::"].includes(BIND_ADDRESS);
  const url = (address: string): string => `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const message = `Nexusfall is running at ${url(everywhere ? "localhost" : BIND_ADDRESS)}`;
  if (process.stdout.isTTY) {
    const nearby = everywhere
      ? lanAddresses().map((address) => `and on your network at  ${url(address)}`)
      : [];
    console.log(["", message, ...nearby, "Press Ctrl-C to stop.", ""].join("\n"));
  } else {
    host.log.info({ port, metricsPort }, message);
  }
}

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
}
