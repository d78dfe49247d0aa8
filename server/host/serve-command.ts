import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import type { RunningServer } from "./server.ts";
import { readSettings, type Settings } from "./settings.ts";
import { readSettingsFile } from "./settings-file.ts";

/** Serves the game until a signal stops it. */
export async function serve(pageFolder: string): Promise<void> {
  // Before Colyseus is loaded, which would fill the environment from files of its own choosing.
  const settings = readSettings({ ...readSettingsFile(".env"), ...process.env });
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

function announce({ port, metricsPort, host }: RunningServer, { BIND_ADDRESS }: Settings): void {
  const everywhere = !BIND_ADDRESS || ["0.0.0.0", "::"].includes(BIND_ADDRESS);
  const name = everywhere ? "localhost" : BIND_ADDRESS;
  const message = `Nexusfall is running at http://${name.includes(":") ? `[${name}]` : name}:${port}`;
  if (!process.stdout.isTTY) {
    host.log.info({ port, metricsPort }, message);
    return;
  }
  console.log(`\n${message}`);
  for (const { family, internal, address } of everywhere
    ? Object.values(networkInterfaces()).flatMap((all) => all ?? [])
    : []) {
    if (family === "IPv4" && !internal) console.log(`On your network:        http://${address}:${port}`);
  }
  console.log("Press Ctrl-C to stop.\n");
}
