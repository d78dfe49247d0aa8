import { onTestFinished } from "vitest";
import { until } from "../../server/rooms/testing/server.ts";
import { joinThrough } from "../frame-loop.ts";
import { startLagProxy } from "../lag-proxy.ts";

export const QUICK = { roundTripMs: 20, jitterMs: 5 };

/** The page's link through a proxy of its own, still joining. Without a `roomId` it opens a waiting match. */
export async function dial(game, { roomId, lag = { roundTripMs: 150, jitterMs: 30 }, ...options } = {}) {
  const proxy = await startLagProxy(game.server.port, lag);
  const link = roomId
    ? joinThrough(proxy.port, { roomId }, options)
    : joinThrough(proxy.port, "new", { mode: "versus", size: "skirmish", wait: true, ...options });
  onTestFinished(() => {
    link.close();
    proxy.close();
  });
  return { link, proxy };
}

/** As `dial`, once the match is running. */
export async function connect(game, options = {}) {
  const { link, proxy } = await dial(game, options);
  await link.ready;
  // Started only now, so that no bot has set the hero dashing.
  if (!options.roomId) link.send("start");
  await until(() => link.state.running);
  return { link, proxy };
}
