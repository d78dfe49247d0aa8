// The real server, for tests that cannot wait for a level: SIGUSR2 gives every player one, and full energy.
import { matchMaker } from "colyseus";
import { startServer } from "../../host/server.ts";
import { readSettings } from "../../host/settings.ts";
import { serverRoom } from "./rooms.ts";

await startServer(readSettings(process.env), process.argv[2]);
process.on("SIGUSR2", async () => {
  for (const room of await matchMaker.query({ name: "match" })) {
    for (const hero of serverRoom(room).world.heroes.filter(({ hasPlayer }) => hasPlayer))
      Object.assign(hero, { level: hero.level + 1, energy: hero.stats.maxEnergy, invulnerable: true });
  }
});
