import { Decoder, Encoder } from "@colyseus/schema";
import { distance } from "@nexusfall/shared/math/vec";
import { exposedParts } from "@nexusfall/shared/motion/boss-body";
import { isUnderWay, shapeOf, zonesOf } from "@nexusfall/shared/motion/hazards";
import { WorldState } from "@nexusfall/shared/protocol/world-state";
import { expect, test } from "vitest";
import { takeSnapshot } from "../client/net/snapshot.ts";
import { Timeline } from "../client/net/timeline.ts";
import { Publisher } from "../server/rooms/publisher.ts";
import { duel, play, run } from "../server/sim/bosses/testing/duel.ts";
import { bodyAsSeen } from "../server/sim/bosses/wounds.ts";

const discsOf = (hazards, time) =>
  hazards.flatMap((hazard) => hazard.kind.parts.flatMap((part) => shapeOf(part).centres(hazard, part, time)));

/** Plays a world for some seconds, and yields after each tick what a client has of it. */
function* watched(world, seconds) {
  const [sent, received] = [new WorldState(), new WorldState()];
  const [publisher, encoder, decoder] = [new Publisher(sent), new Encoder(sent), new Decoder(received)];
  const timeline = new Timeline();
  publisher.begin(world);
  while (world.time < seconds) {
    play(world, world.tickSeconds, () => run(1));
    publisher.publish();
    decoder.decode(encoder.encode());
    encoder.discardChanges();
    timeline.add(takeSnapshot(received));
    yield { timeline, received, encoder };
  }
}

test("a client has all of a wyrm's body from its head's path, even as it joins", () => {
  const world = duel({ boss: { kind: "wyrm", x: 510, y: 500, patterns: ["burrow", "coil"] } });
  const errorOf = ({ parts }) =>
    Math.max(...world.boss.parts.map((part, index) => distance(part, parts[index])));
  for (const { timeline, received, encoder } of watched(world, 15)) {
    const { boss } = timeline.at(received.tick);
    expect(errorOf(boss)).toBeLessThan(0.03);
    expect(Math.abs(exposedParts(boss).length - bodyAsSeen(world.boss, 0).length)).toBeLessThanOrEqual(1);
    if (world.tick % 100 > 0) continue;
    const joined = new WorldState();
    new Decoder(joined).decode(encoder.encodeAll());
    expect(errorOf(takeSnapshot(joined).boss)).toBeLessThan(0.03);
  }
});

test("a client sees every hazard where the server has it, and a warning from the hold to the landing", () => {
  const world = duel({ boss: { x: 510, y: 500, stage: 2 } });
  const kinds = new Set();
  let warnings = "";
  for (const { timeline, received } of watched(world, 20)) {
    // Between two ticks, where no rounding of a time decides whether a hazard has ended.
    const { time, hazards } = timeline.at(received.tick - 0.25);
    warnings += hazards.some((hazard) => zonesOf(hazard).length > 0) ? "w" : ".";
    if (world.boss.aiming) continue;
    const [drawn, real] = [
      discsOf(hazards, time),
      discsOf(
        world.hazards.filter((hazard) => isUnderWay(hazard, time)),
        time,
      ),
    ];
    expect(drawn).toHaveLength(real.length);
    expect(Math.max(0, ...drawn.map((disc, index) => distance(disc, real[index])))).toBeLessThan(0.001);
    for (const { kind } of hazards) kinds.add(kind);
  }
  expect(kinds.size).toBeGreaterThanOrEqual(4);
  // 0.3 s of hold, less the tick in which it first arrives, and 0.75 s of charge.
  expect(warnings.match(/w+/g).map(({ length }) => length)).toEqual([30, 30, 30]);
});
