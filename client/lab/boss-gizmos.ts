import type { BossTuning } from "@nexusfall/shared/content/boss";
import { radians } from "@nexusfall/shared/math/angle";
import { orbitPoint } from "@nexusfall/shared/math/orbit";
import { add, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import type { Scene } from "../net/scene.ts";
import { INK, PHASE_COLOURS } from "./colours.ts";
import type { Pen } from "./pen.ts";
import type { FlightPoint } from "./reports.ts";

const TRAIL_SECONDS = 6;
const ARC_POINTS = 24;
/** What the present phase is not using stays on show, but faint. */
const FAINT = 0.3;

export function drawBossGizmos(pen: Pen, scene: Scene, tuning: BossTuning, flight: FlightPoint[]): void {
  const { boss } = scene;
  const hero = boss && scene.heroes[boss.targetId];
  drawTrail(pen, flight, scene.time);
  if (!boss || !hero) return;
  drawSectors(pen, hero, tuning, boss.phase === "stage" || boss.phase === "hold" ? 1 : FAINT);
  const circle = {
    colour: PHASE_COLOURS.orbit,
    width: 1.5,
    dashed: true,
    alpha: boss.phase === "orbit" ? 0.9 : FAINT,
  };
  pen.circles([hero], tuning.orbitRadius * pen.pixelsPerUnit, circle);
  if (boss.phase === "orbit") drawOrbitPoints(pen, hero, boss, tuning);
}

/** A dot a tick, so that their spacing shows the speed. */
function drawTrail(pen: Pen, flight: FlightPoint[], now: number): void {
  flight.forEach((point, index) => {
    const alpha = 1 - (now - point.time) / TRAIL_SECONDS;
    if (alpha <= 0 || index === 0) return;
    const colour = PHASE_COLOURS[point.phase];
    pen.lines([[flight[index - 1], point]], { colour, width: 1.5, alpha: 0.6 * alpha });
    pen.circles([point], 2, { colour, alpha });
  });
}

function drawSectors(pen: Pen, hero: Vec, { stageDistance, stageDegrees }: BossTuning, alpha: number): void {
  const arcs = [0, 180].map((middle) =>
    Array.from({ length: ARC_POINTS + 1 }, (_, i) => {
      const degrees = middle + stageDegrees * ((2 * i) / ARC_POINTS - 1);
      return add(hero, fromAngle(radians(degrees), stageDistance));
    }),
  );
  pen.lines(
    arcs.map((arc) => [hero, ...arc]),
    { colour: PHASE_COLOURS.stage, alpha: 0.2 * alpha },
  );
  pen.lines(arcs, { colour: PHASE_COLOURS.stage, width: 3, alpha });
}

function drawOrbitPoints(pen: Pen, hero: Vec, boss: Vec, { orbitRadius, orbitLead }: BossTuning): void {
  const [meeting, goal] = [0, orbitLead].map((lead) => orbitPoint(hero, boss, orbitRadius, lead));
  pen.lines(
    [
      [hero, meeting],
      [hero, goal],
    ],
    { colour: INK.text, width: 1, alpha: 0.5 },
  );
  pen.arrows([[boss, goal]], 0.35, { colour: INK.chosen, width: 2 });
  pen.circles([meeting], 5, { colour: INK.text });
  pen.circles([goal], 5, { colour: INK.chosen });
}
