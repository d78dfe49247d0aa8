import { TAU } from "@nexusfall/shared/math/angle";
import type { Random } from "@nexusfall/shared/math/random";
import type { Rect } from "@nexusfall/shared/math/shapes";
import { add, fromAngle, rotate, type Vec } from "@nexusfall/shared/math/vec";
import { parseScenario, type Scenario } from "../../../server/scenario/parse.ts";

/** Scenarios of each published kind, at other angles, lengths and sizes. */
export type Trial = (random: Random) => Scenario;

const SQUARE = { width: 96, height: 96 };
const MIDDLE = { x: 48, y: 48 };

export function scenarioOf(fields: object): Scenario {
  return parseScenario(JSON.stringify(fields));
}

function redNexus(at: Vec, radius = 1.5): object {
  return { team: "red", ...at, radius, invulnerable: true };
}

/** One soldier, a nexus, and held allies between them, all turned to a random heading. */
function blockedSoldier(random: Random, start: Vec, allies: Vec[], nexus: Vec): Scenario {
  const heading = random.between(0, TAU);
  const centre = add(MIDDLE, { x: random.next(), y: random.next() });
  const place = (point: Vec): Vec => add(centre, rotate(point, heading));
  return scenarioOf({
    seconds: 40,
    arena: SQUARE,
    nexuses: [redNexus(place(nexus))],
    units: [
      { team: "blue", ...place(start) },
      ...allies.map((ally) => ({ team: "blue", ...place(ally), hold: true })),
    ],
  });
}

function wallOfAllies(count: number): Vec[] {
  return Array.from({ length: count }, (_, index) => ({ x: 0, y: (index - (count - 1) / 2) * 0.7 }));
}

export const detour: Trial = (random) =>
  blockedSoldier(
    random,
    { x: -random.between(1, 8), y: random.between(-2, 2) },
    wallOfAllies(5 + random.below(27)),
    { x: random.between(4, 12), y: random.between(-2, 2) },
  );

export const pocket: Trial = (random) => {
  const bottom = wallOfAllies(5 + random.below(12));
  const depth = 3 + random.below(12);
  const arms = [bottom[0].y, -bottom[0].y].flatMap((y) =>
    Array.from({ length: depth }, (_, index) => ({ x: -0.7 * (index + 1), y })),
  );
  const start = { x: -random.between(0.8, 0.7 * depth + 3), y: random.between(-0.6, 0.6) };
  return blockedSoldier(random, start, [...bottom, ...arms], {
    x: random.between(4, 12),
    y: random.between(-2, 2),
  });
};

export const surround: Trial = (random) => {
  const radius = random.between(0.8, 3);
  const block = add(MIDDLE, fromAngle(random.between(0, TAU), radius + random.between(11, 14)));
  return scenarioOf({
    arena: SQUARE,
    nexuses: [redNexus(add(MIDDLE, { x: random.next(), y: random.next() }), radius)],
    units: [{ team: "blue", ...block, rows: 6 + random.below(5), columns: 8 + random.below(4) }],
  });
};

/** The same scenario mirrored and turned at random, so that no direction is favoured. */
function reoriented(
  random: Random,
  fields: { seconds: number; walls: Rect[]; nexus: Vec; block: Vec; rows: number; columns: number },
): Scenario {
  const [mirrored, upright] = [random.next() < 0.5, random.next() < 0.5];
  const place = ({ x, y }: Vec): Vec => {
    const along = mirrored ? 96 - x : x;
    return upright ? { x: y, y: along } : { x: along, y };
  };
  const size = (width: number, height: number): { width: number; height: number } =>
    upright ? { width: height, height: width } : { width, height };
  const { width: columns, height: rows } = size(fields.columns, fields.rows);
  return scenarioOf({
    seconds: fields.seconds,
    arena: size(96, 54),
    walls: fields.walls.map((wall) => ({ ...place(wall), ...size(wall.width, wall.height) })),
    nexuses: [redNexus(place(fields.nexus))],
    units: [{ team: "blue", ...place(fields.block), rows, columns }],
  });
}

export const choke: Trial = (random) => {
  const [x, width] = [random.between(46, 50), random.between(0.5, 4)];
  const top = random.between(15, 35);
  const bottom = top + random.between(3, 5);
  return reoriented(random, {
    seconds: 40,
    walls: [
      { x, y: top / 2, width, height: top },
      { x, y: (bottom + 54) / 2, width, height: 54 - bottom },
    ],
    nexus: { x: 90, y: random.between(6, 48) },
    block: { x: 32, y: random.between(14, 40) },
    rows: 10,
    columns: 20,
  });
};

export const bend: Trial = (random) => {
  const [first, width] = [random.between(30, 40), random.between(1, 3)];
  return reoriented(random, {
    seconds: 60,
    walls: [
      { x: first, y: 20, width, height: 40 },
      { x: first + random.between(8, 26), y: 34, width, height: 40 },
    ],
    nexus: { x: 88, y: random.between(20, 40) },
    block: { x: first - random.between(12, 18), y: random.between(12, 30) },
    rows: 10,
    columns: 15,
  });
};

export const clash: Trial = (random) => {
  const heading = random.between(0, TAU);
  const [rows, columns] = random.pick([
    [25, 20],
    [20, 25],
    [22, 23],
  ]);
  const spacing = random.between(0.8, 1.1);
  const side = (team: string, sign: number): { nexus: object; block: object } => ({
    nexus: { team, ...add(MIDDLE, fromAngle(heading, 44 * sign)), invulnerable: true },
    block: {
      team,
      ...add(MIDDLE, fromAngle(heading, 21 * sign)),
      rows,
      columns,
      spacing,
      invulnerable: true,
    },
  });
  const sides = [side("blue", -1), side("red", 1)];
  return scenarioOf({
    seconds: 20,
    arena: SQUARE,
    nexuses: sides.map(({ nexus }) => nexus),
    units: sides.map(({ block }) => block),
  });
};

/** A clash with the six kinds in blocks, one behind the other in any order, so that they must pass through each other. */
export const mixedClash: Trial = (random) => {
  const side = (team: string, sign: number): object[] => {
    const blocks = [
      { kind: "soldier", rows: 16 + random.below(8), columns: 7, spacing: random.between(0.8, 1.1) },
      { kind: "archer", rows: 12 + random.below(8), columns: 4, spacing: random.between(0.7, 1.3) },
      { kind: "brute", rows: 4 + random.below(5), columns: 2, spacing: random.between(1.5, 2.2) },
      { kind: "rider", rows: 6 + random.below(6), columns: 3, spacing: random.between(0.8, 1.3) },
      { kind: "pikeman", rows: 12 + random.below(8), columns: 3, spacing: random.between(0.8, 1.1) },
      { kind: "catapult", rows: 3 + random.below(4), columns: 1, spacing: random.between(1.5, 2.5) },
    ];
    const first = random.below(blocks.length);
    return blocks.map((block, index) => ({
      ...block,
      team,
      x: 60 + sign * (9 + 8 * ((index + first) % blocks.length)),
      y: MIDDLE.y + random.between(-3, 3),
      invulnerable: true,
    }));
  };
  return scenarioOf({
    seconds: 20,
    arena: { ...SQUARE, width: 120 },
    nexuses: [{ team: "blue", x: 4, y: MIDDLE.y, invulnerable: true }, redNexus({ x: 116, y: MIDDLE.y })],
    units: [...side("blue", -1), ...side("red", 1)],
  });
};

export const march: Trial = (random) => {
  const way = fromAngle(random.between(0, TAU), 36);
  return scenarioOf({
    arena: SQUARE,
    nexuses: [redNexus(add(MIDDLE, way))],
    units: [
      {
        team: "blue",
        x: MIDDLE.x - way.x,
        y: MIDDLE.y - way.y,
        rows: 6 + random.below(14),
        columns: 6 + random.below(14),
        spacing: random.between(0.72, 1.2),
      },
    ],
  });
};
