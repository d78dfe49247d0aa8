// npm run lag -- [round trip ms] [jitter ms]: play the running game through a poor network.
import { startLagProxy } from "../integration/lag-proxy.ts";
import { settingsOfProcess } from "../server/host/settings-file.ts";

const [roundTripMs = 150, jitterMs = 30] = process.argv.slice(2).map(Number);
if (!(roundTripMs >= 0 && jitterMs >= 0)) {
  console.error("Usage: npm run lag -- [round trip in ms] [jitter in ms]");
  process.exit(1);
}
const { port } = await startLagProxy(settingsOfProcess().PORT, { roundTripMs, jitterMs });
console.log(`http://127.0.0.1:${port} is the game at ${roundTripMs} ms round trip, ${jitterMs} ms jitter.`);
