// The real server, for tests that cannot wait minutes for a result: SIGUSR2 makes blue win every match.
import { matchMaker } from "colyseus";
import { startServer } from "../../host/server.ts";
import { readSettings } from "../../host/settings.ts";
import { winForBlue } from "./rooms.ts";

await startServer(readSettings(process.env), process.argv[2]);
process.on("SIGUSR2", async () => {
  for (const room of await matchMaker.query({ name: "match" })) winForBlue(room);
});
