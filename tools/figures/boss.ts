// Draws the pictures of docs/boss.md from real traces: `npx tsx tools/figures/boss.ts`.

import { writeFileSync } from "node:fs";
import { DEFAULT_TUNING } from "@nexusfall/shared/content/boss";
import { DRAGON_BARRAGES, SHOCKWAVE } from "@nexusfall/shared/content/bosses/dragon";
import { radians } from "@nexusfall/shared/math/angle";
import { chargeCurve } from "@nexusfall/shared/math/charge-curve";
import { orbitPoint } from "@nexusfall/shared/math/orbit";
import { add, fromAngle, lerpVec, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import { isUnderWay, shapeOf } from "@nexusfall/shared/motion/hazards";
import {
  accelerationAt,
  type BossLine,
  duel,
  HEROES,
  offsetOf,
  play,
  spans,
} from "../../server/sim/bosses/testing/duel.ts";

const HERO = { x: 500, y: 500 };
const [TEXT, MUTED, GOLD] = ["#e8eefb", "#7f8ca8", "#ffd45e"];
const PHASE: Record<string, string> = {
  idle: MUTED,
  orbit: "#5cc8ff",
  stage: "#b48cff",
  hold: GOLD,
  charge: "#ff5470",
  recover: "#6fe39a",
};
const DASHED = 'stroke-dasharray="4 5"';

const round = (value: number) => Number(value.toFixed(1));
const line = (points: Vec[], colour: string, more = "") =>
  `<polyline points="${points.map(({ x, y }) => `${round(x)},${round(y)}`).join(" ")}" fill="none" stroke="${colour}" ${more}/>`;
const dot = ({ x, y }: Vec, radius: number, colour: string, more = "") =>
  `<circle cx="${round(x)}" cy="${round(y)}" r="${round(radius)}" fill="${colour}" ${more}/>`;
const ring = (centre: Vec, radius: number, colour: string) =>
  dot(centre, radius, "none", `stroke="${colour}" ${DASHED}`);
const label = ({ x, y }: Vec, text: string, colour = TEXT, anchor = "start") =>
  `<text x="${round(x)}" y="${round(y)}" fill="${colour}" text-anchor="${anchor}">${text}</text>`;
const key = (at: Vec) =>
  Object.keys(PHASE)
    .slice(1)
    .map((phase, i) => label({ x: at.x + 70 * i, y: at.y }, `● ${phase}`, PHASE[phase]));
/** From the world to the picture, with the hero at `centre`. */
const mapAt = (centre: Vec, zoom: number) => (point: Vec) => add(centre, scale(subtract(point, HERO), zoom));

function save(name: string, height: number, parts: unknown[]): void {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 880 ${height}" font-family="system-ui, sans-serif" font-size="13">
<rect width="880" height="${height}" rx="6" fill="#0d121e"/>
${parts.flat(3).join("\n")}
</svg>\n`;
  writeFileSync(new URL(`../../docs/images/boss-${name}.svg`, import.meta.url), svg);
}

function drawOrbit(): void {
  const map = mapAt({ x: 440, y: 200 }, 20);
  const starts = [
    { x: 520, y: 492 },
    { x: 480, y: 507 },
    { x: 500, y: 500 },
  ];
  const traces = starts.map((start) => play(duel({ boss: { ...start, patterns: ["orbit"] } }), 2.2));
  const { boss } = traces[0][21];
  const [meeting, goal] = [0, DEFAULT_TUNING.orbitLead].map((lead) => map(orbitPoint(HERO, boss, 7.5, lead)));
  save("orbit", 400, [
    ring(map(HERO), 150, MUTED),
    traces.map((trace) => trace.map((at) => dot(map(at.boss), 2, PHASE.orbit))),
    starts.map((start) => dot(map(start), 5, PHASE.orbit)),
    line([map(HERO), map(boss)], TEXT),
    line([map(HERO), goal], MUTED),
    line([map(boss), goal], GOLD, 'stroke-width="2"'),
    [dot(map(HERO), 7, TEXT), label(add(map(HERO), { x: -12, y: -8 }), "hero", TEXT, "end")],
    [
      dot(map(boss), 7, PHASE.charge),
      label(add(map(boss), { x: 0, y: -14 }), "boss", PHASE.charge, "middle"),
    ],
    [dot(meeting, 5, TEXT), label(add(meeting, { x: -9, y: -9 }), "1. on the circle", TEXT, "end")],
    [dot(goal, 5, GOLD), label(add(goal, { x: 36, y: 16 }), "2. turned 0.2 rad: head for it", GOLD)],
    label({ x: 16, y: 26 }, "Three starts, one exactly on the hero. A dot a tick, at 30 Hz.", MUTED),
  ]);
}

function drawCharge(): void {
  const map = mapAt({ x: 440, y: 170 }, 34);
  const trace = play(duel({ tickRate: 60, boss: { x: 496, y: 495.6, patterns: ["charge"] } }), 4.2);
  const sector = (middle: number) =>
    Array.from({ length: 11 }, (_, i) => map(add(HERO, fromAngle(radians(middle - 10 + 2 * i), 10))));
  const [hold] = spans(trace, "hold");
  save("charge", 330, [
    [0, 180].map((middle) => line([map(HERO), ...sector(middle), map(HERO)], PHASE.stage, 'opacity="0.35"')),
    ring(map(HERO), SHOCKWAVE.radius * 34, PHASE.charge),
    label(add(map(HERO), { x: 82, y: 90 }), "shockwave", PHASE.charge),
    dot(map(HERO), 9, TEXT),
    trace.slice(1, 215).map(({ boss }) => dot(map(boss), 2.4, PHASE[boss.phase])),
    dot(map(hold.end.boss), 6, GOLD),
    label(add(map(hold.end.boss), { x: -34, y: -18 }), "pull back", PHASE.charge, "middle"),
    label({ x: 864, y: 26 }, "A dot a tick, at 60 Hz: their spacing is the speed.", MUTED, "end"),
    key({ x: 16, y: 314 }).slice(1),
  ]);
}

function drawCurve(): void {
  const map = (x: number, y: number) => ({ x: 60 + 780 * x, y: 230 - 200 * y });
  const ticks = (tickRate: number, colour: string, radius: number) => {
    const [{ start, lines }] = spans(
      play(duel({ tickRate, boss: { x: 510, y: 500, patterns: ["charge"] } }), 2),
      "charge",
    );
    return lines.map((at) => dot(map(at.time - start.time, 1 - offsetOf(at).x / 10), radius, colour));
  };
  save("curve", 290, [
    [0, 1].map((y) => [
      line([map(0, y), map(1, y)], MUTED, DASHED),
      label(add(map(0, y), { x: -10, y: 4 }), `${10 * y} u`, MUTED, "end"),
    ]),
    [0, 0.24, 0.5, 0.75, 1].map((x) => label({ x: map(x, 0).x, y: 276 }, `${x} s`, MUTED, "middle")),
    line(
      Array.from({ length: 101 }, (_, i) => map(i / 100, chargeCurve(i / 100))),
      MUTED,
    ),
    [ticks(20, PHASE.charge, 6), label(map(0.03, 0.85), "● traced at 20 Hz", PHASE.charge)],
    [ticks(120, TEXT, 1.6), label(map(0.03, 0.75), "● traced at 120 Hz")],
    label(map(0.75, 0.87), "↑ the shockwave lands", GOLD),
  ]);
}

function drawAcceleration(): void {
  const SECONDS = 12;
  const plot = (trace: BossLine[], title: string, floor: number) => {
    const map = (time: number, value: number) => ({
      x: 60 + (800 * time) / SECONDS,
      y: floor - 5.4 * Math.sqrt(value),
    });
    const at = (i: number) => map(trace[i].time, accelerationAt(trace, i));
    const inside = trace.slice(0, -1);
    return [
      label({ x: 60, y: floor - 140 }, title),
      [0, 90, 600].map((value) => [
        line([map(0, value), map(SECONDS, value)], MUTED, DASHED),
        label(add(map(0, value), { x: -8, y: 4 }), String(value), MUTED, "end"),
      ]),
      spans([...inside, { ...trace[0] }, trace[0]]).map(({ phase, start, end }) => {
        const ticks = inside.slice(Math.max(start.tick, 1), end.tick + 1);
        return line(
          ticks.map(({ tick }) => at(tick)),
          PHASE[phase],
          'stroke-width="1.6"',
        );
      }),
    ];
  };
  const boss = { x: 515, y: 490, patterns: ["charge", "orbit"] };
  save("acceleration", 390, [
    plot(
      play(duel({ tickRate: 60, boss }), SECONDS),
      "u/s² against a still hero, over 12 s at 60 Hz (square-root scale)",
      168,
    ),
    plot(
      play(duel({ tickRate: 60, boss }), SECONDS, HEROES.dashing(2)),
      "and against one who jinks and dashes",
      346,
    ),
    key({ x: 60, y: 374 }),
  ]);
}

/** Each barrage as its last volley leaves. */
function drawBarrages(): void {
  const cells = DRAGON_BARRAGES.map((barrage, cell) => {
    const {
      name,
      stage,
      volleys,
      radius,
      parts: [part],
    } = barrage;
    const world = duel({ boss: { x: 507, y: 500, patterns: ["orbit"], stage } });
    const own = () => world.hazards.filter(({ kind }) => kind === barrage);
    while (own().length < Math.min(volleys, stage === 2 ? 4 : 14)) world.step();
    play(world, 0.25);
    const centre = { x: 147 + 293 * Math.floor(cell / 2), y: 140 + 270 * (cell % 2) };
    const map = mapAt(centre, 8.5);
    const bullets = own()
      .filter((volley) => isUnderWay(volley, world.time))
      .flatMap((volley) => {
        const [tails, heads] = [-0.1, 0].map((ago) =>
          shapeOf(part)
            .centres(volley, part, world.time + ago)
            .map(map),
        );
        return heads.map((head, index) => [tails[index], head]);
      });
    const inCell = ([, { x, y }]: Vec[]) => Math.abs(x - centre.x) < 135 && Math.abs(y - centre.y) < 112;
    return [
      `<rect x="${centre.x - 140}" y="${centre.y - 134}" width="280" height="256" rx="4" fill="#090c14"/>`,
      ring(centre, 7.35 * 8.5, "#33405c"),
      bullets
        .filter(inCell)
        .map(([tail, head]) => [
          line([lerpVec(head, tail, 1.5), head], "#8a2a66"),
          dot(head, radius * 10, "#ff6cc0"),
        ]),
      [dot(centre, 4.25, TEXT), dot(map(world.boss), 12.75, PHASE.stage, 'opacity="0.8"')],
      label(add(centre, { x: -131, y: -116 }), `${name} (stage ${stage})`),
    ];
  });
  save("barrages", 538, cells.flat());
}

function drawWyrm(): void {
  const map = mapAt({ x: 440, y: 190 }, 21);
  const trace = play(duel({ boss: { kind: "wyrm", x: 483, y: 507, patterns: ["coil"] } }), 2.9);
  const { boss } = trace[trace.length - 1];
  const tail = boss.parts[boss.parts.length - 1];
  save("wyrm", 370, [
    boss.parts.map((part) =>
      dot(map(part), part.radius * 21, part === tail ? GOLD : PHASE.stage, 'opacity="0.4"'),
    ),
    dot(map(boss), 1.5 * 21, PHASE.charge, 'opacity="0.6"'),
    trace.map((at) => dot(map(at.boss), 2, PHASE.orbit)),
    [dot(map(HERO), 7, TEXT), label(add(map(HERO), { x: 12, y: 4 }), "hero")],
    label(add(map(boss), { x: 0, y: 50 }), "head", PHASE.charge, "middle"),
    label(add(map(tail), { x: 0, y: -32 }), "tail", GOLD, "middle"),
    label({ x: 16, y: 26 }, "The head's place at each tick, and the body on that path.", MUTED),
  ]);
}

for (const draw of [drawWyrm, drawOrbit, drawCharge, drawCurve, drawAcceleration, drawBarrages]) draw();
