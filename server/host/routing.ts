import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import { refusalText } from "@nexusfall/shared/protocol/refusals";
import { matchMaker } from "colyseus";
import { localRoom } from "../colyseus/matchmaker.ts";
import { refusal } from "../rooms/refusal.ts";
import type { Cluster } from "./cluster.ts";
import type { Directory } from "./directory.ts";

/** The request is for another process, which the visitor reaches through the proxy by this name. */
export class Redirect extends Error {
  constructor(readonly processName: string) {
    super(refusalText("unavailable"));
  }
}

/** The visitor's page is of the wrong version. The process with this name serves the right one. */
export class WrongPage extends Error {
  constructor(readonly processName: string | undefined) {
    super(refusalText("newVersion"));
  }
}

/** A program that names no build can play on any, and so can any page on a server that runs from source. */
function suits(build: string, pageBuild: unknown): boolean {
  return !pageBuild || !build || pageBuild === build;
}

function redirectTo(name: string | undefined): Error {
  return name ? new Redirect(name) : refusal("unavailable");
}

/**
 * Whether a request can be served here. Each method returns if so, and otherwise throws where to go. Processes
 * of one version work together through Redis. Across versions, or without Redis, they only send visitors on.
 */
export class Routing {
  constructor(
    private readonly cluster: Cluster,
    private readonly directory: Directory,
    private readonly ownName: string | undefined,
  ) {}

  async toRoom(roomId: string, pageBuild?: unknown): Promise<void> {
    const peer = this.cluster.peerWithRoom(roomId);
    if (peer && (peer.build !== BUILD_ID || !this.directory.available)) throw redirectTo(peer.name);
    if (!peer && !localRoom(roomId)) await this.findInDirectory(roomId);
    if (!suits(BUILD_ID, pageBuild)) throw new WrongPage(this.ownName);
  }

  toAnyRoom(pageBuild: unknown): void {
    const { serving } = this.cluster;
    if (serving.length === 0) throw refusal("shuttingDown");
    const suited = serving.filter(({ build }) => suits(build, pageBuild));
    if (suited.length === 0) throw new WrongPage(serving[0].name);
    if (!suited.some(({ build }) => build === BUILD_ID)) throw redirectTo(suited[0].name);
  }

  /** For a room whose process has not been heard from, as in this one's first moments. */
  private async findInDirectory(roomId: string): Promise<void> {
    const listing = await this.directory.use(() => matchMaker.driver.findOne({ roomId }));
    if (!listing) throw refusal("matchOver");
    if (listing.metadata?.build !== BUILD_ID) throw redirectTo(listing.publicAddress);
  }
}
