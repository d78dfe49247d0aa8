import type { BossTuning } from "@nexusfall/shared/content/boss";
import { DRAGON } from "@nexusfall/shared/content/bosses/dragon";
import { radians } from "@nexusfall/shared/math/angle";
import { orbitPoint } from "@nexusfall/shared/math/orbit";
import { add, fromAngle, type Vec } from "@nexusfall/shared/math/vec";
import { isBuried, wholeBody } from "@nexusfall/shared/motion/boss-body";
import type { BossView } from "../net/boss-view.ts";
import type { Scene } from "../net/scene.ts";
import { INK, PHASE_COLOURS } from "./colours.ts";
import type { Painter } from "./painter.ts";
import type { FlightPoint } from "./reports.ts";

const TRAIL_SECONDS = 6;
const ARC_POINTS = 24;
/** What the present phase is not using stays on show, but faint. */
const FAINT = 0.3;

export function drawBossGizmos(
  painter: Painter,
  scene: Scene,
  tuning: BossTuning,
  flight: FlightPoint[],
): void {
  const { boss } = scene;
  const hero = boss && scene.heroes[boss.targetId];
  drawTrail(painter, flight, scene.time);
  if (boss) drawBody(painter, boss);
  if (boss?.kind !== DRAGON || !hero) return;
  drawSectors(painter, hero, tuning, boss.phase === "stage" || boss.phase === "hold" ? 1 : FAINT);
  const circle = {
    colour: PHASE_COLOURS.orbit,
    width: 1.5,
    dashed: true,
    alpha: boss.phase === "orbit" ? 0.9 : FAINT,
  };
  painter.circles([hero], tuning.orbitRadius * painter.pixelsPerUnit, circle);
  if (boss.phase === "orbit") drawOrbitPoints(painter, hero, boss, tuning);
}

/** The discs that can be hit. One that is under the ground is dashed. */
function drawBody(painter: Painter, boss: BossView): void {
  for (const part of wholeBody(boss)) {
    const style = { colour: part.weak ? INK.chosen : INK.text, width: 1, alpha: 0.5, dashed: isBuried(part) };
    painter.circles([part], part.radius * painter.pixelsPerUnit, style);
  }
}

/** A dot a tick, so that their spacing shows the speed. */
function drawTrail(painter: Painter, flight: FlightPoint[], now: number): void {
  flight.forEach((point, index) => {
    const alpha = 1 - (now - point.time) / TRAIL_SECONDS;
    if (alpha <= 0 || index === 0) return;
    const colour = PHASE_COLOURS[point.phase];
    painter.lines([[flight[index - 1], point]], { colour, width: 1.5, alpha: 0.6 * alpha });
    painter.circles([point], 2, { colour, alpha });
  });
}

function drawSectors(
  painter: Painter,
  hero: Vec,
  { stageDistance, stageDegrees }: BossTuning,
  alpha: number,
): void {
  const arcs = [0, 180].map((middle) =>
    Array.from({ length: ARC_POINTS + 1 }, (_, i) => {
      const degrees = middle + stageDegrees * ((2 * i) / ARC_POINTS - 1);
      return add(hero, fromAngle(radians(degrees), stageDistance));
    }),
  );
  painter.lines(
    arcs.map((arc) => [hero, ...arc]),
    { colour: PHASE_COLOURS.stage, alpha: 0.2 * alpha },
  );
  painter.lines(arcs, { colour: PHASE_COLOURS.stage, width: 3, alpha });
}

function drawOrbitPoints(
  painter: Painter,
  hero: Vec,
  boss: Vec,
  { orbitRadius, orbitLead }: BossTuning,
): void {
  const [meeting, goal] = [0, orbitLead].map((lead) => orbitPoint(hero, boss, orbitRadius, lead));
  painter.lines(
    [
      [hero, meeting],
      [hero, goal],
    ],
    { colour: INK.text, width: 1, alpha: 0.5 },
  );
  painter.arrows([[boss, goal]], 0.35, { colour: INK.chosen, width: 2 });
  painter.circles([meeting], 5, { colour: INK.text });
  painter.circles([goal], 5, { colour: INK.chosen });
}
