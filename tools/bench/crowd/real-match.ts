import { Encoder } from "@colyseus/schema";
import { DEFAULT_SETUP, type SizeName, TICK_RATE } from "@nexusfall/shared/content/match";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import "../../../server/colyseus/buffer-size.ts";
import { MatchFlow } from "../../../server/rooms/match-flow.ts";
import { Publisher } from "../../../server/rooms/publisher.ts";
import { Round } from "../../../server/rooms/round.ts";
import { seatLateHeroes } from "../late-heroes.ts";
import type { Run } from "./contender.ts";

/** By then the armies are at full strength, and have met all along the front. */
const WARM_UP_SECONDS = 60;

export interface RealMatch extends Run {
  round: Round;
}

/** A versus match of eight bots, with `late` builds or those that they have earned. With `encoded`, a step also does all that a room does to make its patch. */
export function realMatch(size: SizeName, { late = false, encoded = false } = {}): RealMatch {
  const setup = { ...DEFAULT_SETUP, mode: "versus", size } as const;
  const round = new Round(setup, 1);
  if (late) seatLateHeroes(round);
  const state = new MatchState().assign({ ...setup, boss: undefined, phase: "playing" });
  const [flow, publisher, encoder] = [new MatchFlow(state, round), new Publisher(state), new Encoder(state)];
  const step = (): void => {
    flow.step(new Map());
    if (!encoded) return;
    publisher.publish();
    encoder.encode();
    encoder.discardChanges();
  };
  publisher.begin(round.world);
  for (let tick = 0; tick < WARM_UP_SECONDS * TICK_RATE; tick++) step();
  return { round, step, positions: () => round.world.units };
}
