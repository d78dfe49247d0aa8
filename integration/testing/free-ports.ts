import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

/**
 * For programs that cannot be asked to choose. They are below the range from which the system hands out ports, so
 * that no other socket is given one before its program starts.
 */
export async function freePorts(count: number): Promise<number[]> {
  const ports = new Set<number>();
  while (ports.size < count) {
    const port = randomInt(15_000, 32_000);
    const probe = createServer().listen(port, "127.0.0.1");
    const isFree = await once(probe, "listening").then(
      () => true,
      () => false,
    );
    if (isFree) await once(probe.close(), "close").then(() => ports.add(port));
  }
  return [...ports];
}
