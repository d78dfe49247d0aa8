import { Encoder, schema, t } from "@colyseus/schema";
import { type MatchSetup, TICK_RATE } from "@nexusfall/shared/content/match";
import { CrowdDecoder } from "@nexusfall/shared/protocol/crowd-codec/decoder";
import type { CrowdColumns } from "@nexusfall/shared/protocol/crowd-columns";
import { MatchState } from "@nexusfall/shared/protocol/match-state";
import { toBytes } from "@nexusfall/shared/protocol/utf8";
import { MatchFlow } from "../../server/rooms/match-flow.ts";
import { Publisher } from "../../server/rooms/publisher.ts";
import { Round } from "../../server/rooms/round.ts";
import { seatLateHeroes } from "./late-heroes.ts";

Encoder.BUFFER_SIZE = 512 * 1024;

/** Colyseus's opcode and clock before each patch, and the WebSocket's header at its longest. */
const FRAMING_BYTES = 9 + 4;
const DEFAULT_PATCH_RATE = 20;

/** One second of a match, in bytes to each client. */
export interface Second {
  units: number;
  everything: number;
  crowd: number;
  mapSchema: number;
}

export interface Traffic {
  seconds: Second[];
  /** In world units, for any unit, frame and client. */
  worstError: number;
  largestKeyframe: number;
}

const UnitState = schema({
  team: t.uint8(),
  kind: t.uint8(),
  state: t.uint8(),
  x: t.float32(),
  y: t.float32(),
  facing: t.float32(),
  health: t.float32(),
});
const CrowdState = schema({ units: t.map(UnitState) });

/** The usual way: a schema object for each unit. It carries nothing but the units, which flatters it. */
class MapSchemaCrowd {
  private readonly state = new CrowdState();
  private readonly encoder = new Encoder(this.state);

  patch(units: CrowdColumns): number {
    for (let id = 0; id < units.alive.length; id++) {
      const key = id.toString(36);
      const known = this.state.units.get(key);
      if (!units.alive[id]) {
        if (known) this.state.units.delete(key);
        continue;
      }
      const unit = known ?? new UnitState();
      unit.team = units.team[id];
      unit.kind = units.kind[id];
      unit.state = units.state[id];
      // Rounded first, so that a change too small to send does not count as one.
      unit.x = Math.fround(units.x[id]);
      unit.y = Math.fround(units.y[id]);
      unit.facing = Math.fround(Math.atan2(units.facingY[id], units.facingX[id]));
      unit.health = Math.fround(units.health[id]);
      if (!known) this.state.units.set(key, unit);
    }
    return patchBytes(this.encoder);
  }
}

function patchBytes(encoder: Pick<Encoder, "encode" | "discardChanges">): number {
  const { length } = encoder.encode();
  encoder.discardChanges();
  return length;
}

/** Whether each client is connected at a time: one from the start, one that is late, one that keeps dropping. */
const ATTENDANCE = [
  (): boolean => true,
  (time: number): boolean => time > 45,
  (time: number): boolean => time % 30 < 20,
];

function worstErrorOf({ units: decoded }: CrowdDecoder, units: CrowdColumns): number {
  let worst = 0;
  for (let id = 0; id < units.slots; id++) {
    if (decoded.alive[id] !== units.alive[id]) return Infinity;
    if (units.alive[id])
      worst = Math.max(worst, (decoded.x[id] - units.x[id]) ** 2 + (decoded.y[id] - units.y[id]) ** 2);
  }
  return Math.sqrt(worst);
}

/** Plays a whole match with every seat filled, through the publisher and schemas that a room uses. `late` heroes start at a high level. */
export function measureTraffic(setup: MatchSetup, seed: number, late: boolean): Traffic {
  const round = new Round(setup, seed);
  const { world } = round;
  if (late) seatLateHeroes(round);
  else while (round.addHero());
  const { units } = world;
  const state = new MatchState().assign({ ...setup, boss: undefined, phase: "playing" });
  const [flow, publisher, encoder] = [new MatchFlow(state, round), new Publisher(state), new Encoder(state)];
  // A schema for each unit is slow: one run of a size will do, and a legion's would take many minutes.
  const usual = late && setup.size !== "legion" ? new MapSchemaCrowd() : null;
  const clients = ATTENDANCE.map((isPresent) => ({ isPresent, decoder: new CrowdDecoder() }));
  const traffic: Traffic = { seconds: [], worstError: 0, largestKeyframe: 0 };

  function deliver(frame: Uint8Array): void {
    for (const { decoder } of clients.filter((client) => client.isPresent(world.time))) {
      if (!decoder.apply(frame)) {
        const pieces = publisher.keyframe().map((encodePiece) => encodePiece());
        for (const piece of pieces) decoder.applyPiece(piece);
        traffic.largestKeyframe = Math.max(traffic.largestKeyframe, Buffer.concat(pieces).length);
      }
      traffic.worstError = Math.max(traffic.worstError, worstErrorOf(decoder, units));
    }
  }

  function tick(second: Second): void {
    const lastFrame = state.crowd;
    flow.step(new Map());
    // Bots do the playing, but each hero is sent as a person's is.
    for (const hero of world.heroes) hero.hasPlayer = true;
    publisher.publish();
    second.everything += FRAMING_BYTES + patchBytes(encoder);
    if (usual && (world.tick * DEFAULT_PATCH_RATE) % TICK_RATE < DEFAULT_PATCH_RATE)
      second.mapSchema += usual.patch(units);
    if (!state.crowd || state.crowd === lastFrame) return;
    second.crowd += state.crowd.length;
    deliver(toBytes(state.crowd));
  }

  publisher.begin(world);
  while (state.phase === "playing") {
    const second = {
      units: world.crowd.alive[0] + world.crowd.alive[1],
      everything: 0,
      crowd: 0,
      mapSchema: 0,
    };
    for (let ticks = 0; ticks < TICK_RATE; ticks++) tick(second);
    traffic.seconds.push(second);
  }
  return traffic;
}
