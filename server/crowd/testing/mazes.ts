import { Random } from "@nexusfall/shared/math/random";
import { distanceToRect } from "@nexusfall/shared/math/shapes";
import { distance } from "@nexusfall/shared/math/vec";
import { march } from "./march.ts";

const KINDS = [
  { radius: 0.35, speed: 3, reach: 0.3, givesWay: false },
  { radius: 0.3, speed: 2.8, reach: 4, givesWay: true },
  { radius: 0.7, speed: 2.2, reach: 0.4, givesWay: false },
  { radius: 0.35, speed: 5, reach: 0.4, givesWay: false },
  { radius: 0.35, speed: 2.8, reach: 1.1, givesWay: false },
  { radius: 0.7, speed: 2.2, reach: 11, givesWay: false },
];
const [LENGTH, BREADTH] = [64, 24];
/** Walls come and go only until then. */
const LAST_CHANGE = 15;
/** A case is over when nobody has arrived for this long. */
const PATIENCE = 90;
const ARRIVED = 5;

const box = (left, top, right, bottom) => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
  width: right - left,
  height: bottom - top,
});

/** Barely enough for one size or another, or roomy. */
const opening = (random) =>
  random.pick([random.between(0.8, 1.3), random.between(1.5, 1.8), random.between(1.5, 3)]);
const thickness = (random) => random.pick([random.between(0.05, 0.4), random.between(0.4, 2.5)]);

/** Each builds the walls of one stretch, about 10 long, from `x` on. */
const STRETCHES = [
  function doors(random, x) {
    const right = x + thickness(random);
    const tops = [random.between(0, 8), random.between(12, 21)].slice(random.below(2));
    const doors = tops.map((top) => [top, top + opening(random)]);
    const edges = [0, ...doors.flat(), BREADTH];
    const walls = [...doors, 0].map((_, index) => box(x, edges[2 * index], right, edges[2 * index + 1]));
    const [from, until] = random.pick([
      [0, random.between(3, LAST_CHANGE)],
      [random.between(2, 9), random.between(10, LAST_CHANGE)],
      [random.between(2, LAST_CHANGE), Infinity],
    ]);
    const gate = { ...box(x, doors[0][0], right, doors[0][1]), from, until };
    return random.next() < 0.5 ? [...walls, gate] : walls;
  },
  function hairpin(random, x) {
    const first = box(x, 0, x + thickness(random), BREADTH - opening(random));
    const left = first.x + first.width / 2 + opening(random);
    return [first, box(left, random.between(2, 16), left + thickness(random), BREADTH)];
  },
  function pocket(random, x) {
    const [top, bottom, side] = [random.between(2, 8), random.between(16, 22), thickness(random) / 2];
    const back = x + random.between(3, 7);
    return [
      box(x, top, back, top + side),
      box(x, bottom - side, back, bottom),
      box(back, top, back + side, bottom),
    ];
  },
  function rubble(random, x) {
    return Array.from({ length: 9 }, () => ({
      x: x + random.between(1, 7),
      y: random.between(0, BREADTH),
      width: random.between(0.1, 3),
      height: random.between(0.1, 5),
      ...(random.next() < 0.2 && { from: random.between(0, LAST_CHANGE), until: Infinity }),
    }));
  },
];

/** A layout of doors, bends, pockets and timed walls, mirrored and turned at random, with a mixed crowd before it. */
export function maze(seed) {
  const random = new Random(seed);
  const [mirrored, flipped, upright] = [0, 1, 2].map(() => random.next() < 0.5);
  const turn = (shape) => {
    const [x, y] = [mirrored ? LENGTH - shape.x : shape.x, flipped ? BREADTH - shape.y : shape.y];
    return upright ? { ...shape, x: y, y: x, width: shape.height, height: shape.width } : { ...shape, x, y };
  };
  const walls = [18, 30, 42].flatMap((x) => random.pick(STRETCHES)(random, x + random.next())).map(turn);
  const mix = random.pick([
    [0, 0, 0, 0, 0, 1, 1, 2],
    [0, 1, 2],
    [0, 2, 2],
    [0, 1],
    [0, 1, 2, 3, 4, 5],
    [3, 3, 4, 5],
  ]);
  const spawns = Array.from({ length: 20 + random.below(50) }, (_, index) =>
    turn({ kind: random.pick(mix), x: 15 - 1.5 * Math.floor(index / 10), y: 5 + 1.5 * (index % 10) }),
  );
  const { width, height } = turn({ width: LENGTH, height: BREADTH });
  const objective = turn({ team: 1, x: 60, y: random.between(4, 20), radius: 1 });
  const fixed = walls.filter((wall) => !("from" in wall));
  return {
    layout: { width, height, walls: fixed, objectives: [objective], lanes: [] },
    timedWalls: walls.filter((wall) => "from" in wall),
    spawns,
    tickRate: random.pick([20, 30, 30, 60]),
  };
}

/** Marches a maze's crowd, taking away each agent that arrives. Returns those left that have a way. */
export function stranded({ layout, timedWalls, spawns, tickRate }, afterTick = (_agents, _time) => {}) {
  const { agents, crowd, run } = march(layout, KINDS, spawns, tickRate);
  const [objective] = layout.objectives;
  const left = new Set(spawns.keys());
  const finalWalls = [...layout.walls, ...timedWalls.filter(({ until }) => until === Infinity)];
  const hasWay = KINDS.map(({ radius }) => reachableFrom(objective, layout, finalWalls, radius));
  const owed = () => [...left].filter((id) => hasWay[agents.kind[id]](agents.positionOf(id)));
  agents.farFromTarget.fill(1);
  let [now, lastArrival] = [0, 0];
  while (now <= LAST_CHANGE || (owed().length > 0 && now - lastArrival < PATIENCE)) {
    run(1, (time) => {
      now = time;
      for (const [id, { from, until, ...wall }] of timedWalls.entries()) {
        if (time >= from && time < until) crowd.setObstacle(id, wall);
        else crowd.removeObstacle(id);
      }
      for (const id of left) {
        if (distance(agents.positionOf(id), objective) > ARRIVED) continue;
        agents.remove(id);
        left.delete(id);
        lastArrival = time;
      }
      afterTick(agents, time);
    });
  }
  return owed().map((id) => ({ id, kind: agents.kind[id], ...agents.positionOf(id) }));
}

/** A flood fill on a grid ten times finer than the crowd's, which shares no code with it. */
function reachableFrom(start, { width, height }, walls, radius) {
  const [columns, rows] = [width * 10, height * 10];
  const cellOf = ({ x, y }) => Math.round(y * 10) * columns + Math.round(x * 10);
  const [FREE, BLOCKED, REACHED] = [0, 1, 2];
  const cells = new Uint8Array(columns * rows).fill(BLOCKED);
  const edge = Math.ceil(radius * 10);
  for (let row = edge; row <= rows - edge; row++)
    cells.fill(FREE, row * columns + edge, (row + 1) * columns - edge + 1);
  for (const wall of walls) {
    const span = (middle, size, limit) => [
      Math.max(Math.floor((middle - size / 2 - 1) * 10), 0),
      Math.min((middle + size / 2 + 1) * 10, limit),
    ];
    const [[left, right], [top, bottom]] = [
      span(wall.x, wall.width, columns),
      span(wall.y, wall.height, rows),
    ];
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++)
        if (distanceToRect({ x: column / 10, y: row / 10 }, wall) < radius + 0.005)
          cells[row * columns + column] = BLOCKED;
  }
  const open = [cellOf(start)];
  for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
    if (cells[cell] !== FREE) continue;
    cells[cell] = REACHED;
    open.push(cell - 1, cell + 1, cell - columns, cell + columns);
  }
  return (point) => [0, -1, 1, -columns, columns].some((step) => cells[cellOf(point) + step] === REACHED);
}
