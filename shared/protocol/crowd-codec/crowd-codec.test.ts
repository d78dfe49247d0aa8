import { describe, expect, test } from "vitest";
import { ATTACKING, UNIT_KINDS } from "../../content/units.ts";
import { turnBetween } from "../../math/angle.ts";
import { MAX_UNITS } from "./decoded-units.ts";
import { CrowdDecoder, isLastPiece } from "./decoder.ts";
import { CrowdEncoder } from "./encoder.ts";
import { IDS_A_PIECE } from "./format.ts";
import { RandomCrowd } from "./testing/random-crowd.ts";

function faults(crowd, units) {
  const found = units.slots === crowd.slots ? [] : ["slots"];
  for (let id = 0; id < crowd.capacity; id++) {
    const check = (name, holds) => holds || found.push(`${name} of unit ${id}`);
    check("life", units.alive[id] === crowd.alive[id]);
    if (!crowd.alive[id]) continue;
    for (const field of ["generation", "team", "kind"]) check(field, units[field][id] === crowd[field][id]);
    check("position", Math.hypot(units.x[id] - crowd.x[id], units.y[id] - crowd.y[id]) <= 0.125);
    const share = crowd.health[id] / UNIT_KINDS[crowd.kind[id]].health;
    check("health", units.health[id] > 0 && Math.abs(units.health[id] - share) < 0.02);
    check("attack", (units.state[id] === ATTACKING) === (crowd.state[id] === ATTACKING));
    const turn = turnBetween(units.facing[id], Math.atan2(crowd.facingY[id], crowd.facingX[id]));
    if (crowd.state[id] === ATTACKING) check("facing", Math.abs(turn) < 0.45);
  }
  return found;
}

function living({ slots, ...columns }) {
  const ids = Array.from({ length: slots }, (_, id) => id).filter((id) => columns.alive[id]);
  return ids.map((id) => [id, ...Object.values(columns).map((column) => column[id])].join());
}

function link(crowd) {
  const encoder = new CrowdEncoder(crowd.capacity);
  const decoder = new CrowdDecoder();
  const send = () => {
    const frame = encoder.encode(crowd);
    expect(decoder.apply(frame)).toBe(true);
    return frame;
  };
  return { encoder, decoder, units: decoder.units, send };
}

describe("the decoded crowd", () => {
  test.each([1, 2, 3, 4, 5])("follows whatever units do (seed %i)", (seed) => {
    const crowd = new RandomCrowd(120, seed);
    const { units, send } = link(crowd);
    for (let frame = 0; frame < 400; frame++) {
      crowd.step();
      send();
      expect(faults(crowd, units)).toEqual([]);
    }
  });

  test("holds the most units, all teleporting across the largest arena", () => {
    const crowd = new RandomCrowd(MAX_UNITS).fill();
    const { units, send } = link(crowd);
    send();
    for (let id = 0; id < MAX_UNITS; id++) crowd.teleport(id);
    send();
    expect(faults(crowd, units)).toEqual([]);
  });

  test("shows every strike, even the weakest on the toughest", () => {
    const crowd = new RandomCrowd(1).fill();
    const toughest = UNIT_KINDS.toSorted((a, b) => b.health - a.health)[0];
    const weakest = Math.min(...UNIT_KINDS.map((kind) => kind.damage));
    crowd.kind[0] = UNIT_KINDS.indexOf(toughest);
    const { units, send } = link(crowd);
    let shown = Infinity;
    for (crowd.health[0] = toughest.health; crowd.health[0] > 0; crowd.health[0] -= weakest) {
      send();
      expect(units.health[0]).toBeLessThan(shown);
      shown = units.health[0];
    }
  });

  test("is not spoilt by one unit that is nowhere", () => {
    const crowd = new RandomCrowd(3).fill();
    const { units, send } = link(crowd);
    for (const lost of [NaN, Infinity, -1e30, 3e6, 5]) {
      crowd.x[1] = crowd.facingY[1] = lost;
      send();
      expect(faults(crowd, units).filter((fault) => !fault.endsWith("unit 1"))).toEqual([]);
      expect(units.x[1]).toSatisfy(Number.isFinite);
    }
    expect(units.x[1]).toBeCloseTo(5, 0.6);
  });
});

describe("a client", () => {
  test("that joins late or returns sees exactly what an early one sees", () => {
    const crowd = new RandomCrowd(100, 7);
    const { encoder, units, send } = link(crowd);
    const patchy = new CrowdDecoder();
    let keyframes = 0;
    for (let frame = 0; frame < 400; frame++) {
      crowd.step();
      const bytes = send();
      if (frame % 40 < 3) continue;
      if (!patchy.apply(bytes)) {
        keyframes++;
        expect(patchy.applyPiece(encoder.keyframe()[0]())).toBe(true);
      }
      expect(living(patchy.units)).toEqual(living(units));
    }
    expect(keyframes).toBe(10);
  });

  test("refuses a skipped or repeated frame, and carries on with the right one", () => {
    const crowd = new RandomCrowd(50).fill();
    const { encoder, decoder, units, send } = link(crowd);
    send();
    const repeated = send();
    const before = living(units);
    const [next, skipped] = [1, 2].map(() => {
      crowd.step();
      return encoder.encode(crowd);
    });
    expect([decoder.apply(repeated), decoder.apply(skipped)]).toEqual([false, false]);
    expect(living(units)).toEqual(before);
    expect([decoder.apply(next), decoder.apply(skipped)]).toEqual([true, true]);
    expect(faults(crowd, units)).toEqual([]);
  });

  test("needs no keyframe for a new round", () => {
    const { decoder, units, send } = link(new RandomCrowd(80).fill());
    send();
    const next = new RandomCrowd(30, 2).fill();
    expect(decoder.apply(new CrowdEncoder(30).encode(next))).toBe(true);
    expect(faults(next, units)).toEqual([]);
    expect(units.alive.lastIndexOf(1)).toBe(29);
  });

  test("that missed the start of a round does not take its frames for the last round's", () => {
    const { decoder, send } = link(new RandomCrowd(30).fill());
    send();
    const next = new RandomCrowd(30, 2).fill();
    const encoder = new CrowdEncoder(30);
    encoder.encode(next);
    expect(decoder.apply(encoder.encode(next))).toBe(false);
  });

  test("that gets a keyframe in pieces catches up with the frames that came meanwhile", () => {
    const crowd = new RandomCrowd(2 * IDS_A_PIECE + 1).fill();
    const { encoder, units, send } = link(crowd);
    send();
    const late = new CrowdDecoder();
    const answers = encoder.keyframe().flatMap((encodePiece) => {
      const piece = encodePiece();
      crowd.step();
      return [isLastPiece(piece), late.applyPiece(piece), late.apply(send())];
    });
    expect(answers).toEqual([false, false, false, false, false, false, true, true, true]);
    expect(living(late.units)).toEqual(living(units));
  });

  test("gives up a keyframe when a new round begins", () => {
    const { encoder, send } = link(new RandomCrowd(IDS_A_PIECE + 1).fill());
    send();
    const [first, last] = encoder.keyframe();
    const next = new RandomCrowd(30, 2).fill();
    const { decoder, units, send: sendNext } = link(next);
    decoder.applyPiece(first());
    sendNext();
    expect(decoder.applyPiece(last())).toBe(false);
    sendNext();
    expect(faults(next, units)).toEqual([]);
  });
});

describe("on screen", () => {
  test("a marching unit never judders, at any heading or speed", () => {
    const crowd = new RandomCrowd(300, 1, 100).fill();
    for (let id = 0; id < 300; id++) crowd.march(id, id, crowd.random.between(2, 3.5));
    const { units, send } = link(crowd);
    let worst = 0;
    for (let frame = 0; frame < 300; frame++) {
      const [x, y] = [units.x.slice(0, 300), units.y.slice(0, 300)];
      crowd.walk();
      send();
      for (let id = 0; frame > 2 && id < 300; id++) {
        const step = crowd.speed[id] / 15;
        const [stepX, stepY] = [units.x[id] - x[id], units.y[id] - y[id]];
        worst = Math.max(
          worst,
          Math.hypot(stepX - step * crowd.facingX[id], stepY - step * crowd.facingY[id]),
        );
      }
    }
    expect(worst).toBeLessThan(0.05);
  });

  test("units stop dead when the world does, and then cost nothing", () => {
    const crowd = new RandomCrowd(300, 1, 100).fill();
    const { units, send } = link(crowd);
    for (let id = 0; id < 300; id++) crowd.march(id, id, 3);
    for (let frame = 0; frame < 50; frame++) {
      crowd.walk();
      send();
    }
    const places = () => [units.x.slice(0, 300), units.y.slice(0, 300)];
    const before = places();
    send();
    const lengths = Array.from({ length: 20 }, () => send().length);
    expect(lengths.at(-1)).toBeLessThan(16);
    expect(places()).toEqual(before);
  });
});
