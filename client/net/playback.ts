import type { Terrain } from "@nexusfall/shared/content/terrain";
import type { DecodedUnits } from "@nexusfall/shared/protocol/crowd-codec/decoded-units";
import type { WorldState } from "@nexusfall/shared/protocol/world-state";
import { CrowdPlayback } from "./crowd-playback.ts";
import { EventQueue } from "./event-queue.ts";
import { LIVE_RULES } from "./rules.ts";
import type { Scene } from "./scene.ts";
import { takeSnapshot, terrainOf } from "./snapshot.ts";
import { Timeline } from "./timeline.ts";

/** One round as it has arrived from the server, ready to be drawn at any recent tick. */
export class Playback {
  readonly round: number;
  readonly terrain: Terrain;
  private readonly timeline = new Timeline();
  private readonly crowd = new CrowdPlayback();
  private readonly events: EventQueue;

  constructor(state: WorldState) {
    this.round = state.round;
    this.terrain = terrainOf(state);
    this.events = new EventQueue(state);
  }

  addPatch(state: WorldState): void {
    this.timeline.add(takeSnapshot(state));
    this.events.add(state);
  }

  addCrowd(tick: number, units: DecodedUnits): void {
    this.crowd.add(tick, units);
  }

  sceneAt(tick: number, jumped: boolean, predictedHero: number | null): Scene {
    const moment = this.timeline.at(tick);
    return {
      round: this.round,
      terrain: this.terrain,
      jumped,
      pace: 1,
      rules: LIVE_RULES,
      self: null,
      units: this.crowd.at(tick),
      ...moment,
      ...this.events.playTo(moment.time, predictedHero),
    };
  }
}
