import type { StoneFlight } from "@nexusfall/shared/protocol/stone-news";
import type { Nexus } from "../entities.ts";

export interface Stone extends StoneFlight {
  damage: number;
  splash: number;
  /** The one that it was thrown at, if any. */
  nexus: Nexus | null;
}
