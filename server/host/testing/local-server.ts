import { onTestFinished } from "vitest";
import { startServer } from "../server.ts";
import { type Environment, readSettings } from "../settings.ts";
import { scratchFolder } from "./program.ts";
import { Visitor } from "./visitor.ts";

/** A real server in this process, until the end of the test. */
export async function localServer(environment: Environment = {}, pageFolder?: string) {
  const defaults = { PORT: "0", METRICS_PORT: "0", BIND_ADDRESS: "127.0.0.1", LOG_LEVEL: "silent" };
  const server = await startServer(
    readSettings({ ...defaults, MAX_BUSY_PERCENT: "100", DATA_DIR: scratchFolder(), ...environment }),
    pageFolder,
  );
  onTestFinished(() => server.stop());
  const url = `http://127.0.0.1:${server.port}`;

  async function metric(series: string): Promise<number> {
    const text = await (await fetch(`http://127.0.0.1:${server.metricsPort}/metrics`)).text();
    const line = text.split("\n").find((line) => line.startsWith(`${series} `));
    return Number(line?.slice(series.length));
  }
  return {
    ...server,
    url,
    metric,
    visitor: new Visitor(url),
    from: (address: string) => new Visitor(url, address),
  };
}
