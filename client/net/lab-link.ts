import { BUILD_ID } from "@nexusfall/shared/protocol/build-id";
import { LabState } from "@nexusfall/shared/protocol/lab";
import { LAB_ROOM } from "@nexusfall/shared/protocol/matchmaking";
import { client, explained } from "./matchmaking.ts";
import { WorldLink } from "./world-link.ts";

export type LabLink = WorldLink<LabState>;

export async function openLab(): Promise<LabLink> {
  const room = await explained(client.create(LAB_ROOM, { build: BUILD_ID }, LabState));
  const link = new WorldLink(room);
  // A Lab keeps no place for a visitor who drops. The scenario is in the tab, and a reload brings it back.
  room.reconnection.enabled = false;
  return link.ready;
}
