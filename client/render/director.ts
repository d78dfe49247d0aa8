import type { EventKind } from "@nexusfall/shared/content/events";
import { centreOf } from "@nexusfall/shared/content/terrain";
import { ATTACKING } from "@nexusfall/shared/content/units";
import { approachShare, clamp } from "@nexusfall/shared/math/scalar";
import { lerpVec, type Vec } from "@nexusfall/shared/math/vec";
import type { Scene } from "../net/scene.ts";

/** Something worth seeing, and how much. */
interface Sight extends Vec {
  interest: number;
}

const INTEREST = { marcher: 0.02, fighter: 1, hero: 4, boss: 55 };
const EVENT_INTEREST: Partial<Record<EventKind, number>> = {
  heroFell: 20,
  squadSummoned: 10,
  nexusInDanger: 120,
  bossWoke: 200,
  bossEnraged: 200,
  bossFell: 2000,
  nexusFell: 5000,
};
const EVENT_HALF_LIFE = 2.5;
const CELL = 4;
const SURVEY_SECONDS = 0.25;
/** The director leaves a shot only for one this many times as good, so that it does not dither. */
const LOYALTY = 1.4;
/** Only so many of the best sights are tried as the middle of a shot. A legion has thousands. */
const MAX_RIVALS = 100;
const PAN_HALF_LIFE = 0.25;

/** Finds the action: the frame that holds the most fighting, heroes, boss and recent drama. */
export class Director {
  private shot: Vec = { x: 0, y: 0 };
  private eased: Vec = { x: 0, y: 0 };
  private drama: Sight[] = [];
  private sinceSurvey = Infinity;

  /** Where to look with a frame of this size. Infinite `seconds` cut straight to the best shot. */
  focus(scene: Scene, frame: { width: number; height: number }, seconds: number): Vec {
    this.rememberDrama(scene, seconds);
    this.sinceSurvey += seconds;
    if (this.sinceSurvey >= SURVEY_SECONDS) {
      const sights = [...crowdSights(scene), ...actorSights(scene), ...this.drama];
      const reach = { x: frame.width / 2, y: frame.height / 2 };
      let best = gather(sights, this.shot, reach);
      let toBeat = best.interest * (this.sinceSurvey === Infinity ? 1 : LOYALTY);
      for (const sight of sights.toSorted((a, b) => b.interest - a.interest).slice(0, MAX_RIVALS)) {
        const rival = gather(sights, sight, reach);
        if (rival.interest <= toBeat) continue;
        best = rival;
        toBeat = rival.interest;
      }
      this.shot = best.interest > 0 ? best : centreOf(scene.terrain);
      this.sinceSurvey = 0;
    }
    this.eased = lerpVec(this.eased, this.shot, approachShare(seconds, PAN_HALF_LIFE));
    return this.eased;
  }

  private rememberDrama(scene: Scene, seconds: number): void {
    for (const sight of this.drama) sight.interest *= 1 - approachShare(seconds, EVENT_HALF_LIFE);
    this.drama = this.drama.filter((sight) => sight.interest > 1);
    for (const { kind, x, y } of scene.events) {
      const interest = EVENT_INTEREST[kind];
      if (interest) this.drama.push({ x, y, interest });
    }
  }
}

/**
 * All that is within reach of `centre`, as one sight at its centre of interest. A sight counts for less
 * towards the edge, so one fight well framed beats two that are each half cut off.
 */
function gather(sights: readonly Sight[], centre: Vec, reach: Vec): Sight {
  let x = 0;
  let y = 0;
  let interest = 0;
  for (const sight of sights) {
    const offCentre = ((sight.x - centre.x) / reach.x) ** 2 + ((sight.y - centre.y) / reach.y) ** 2;
    if (offCentre >= 1) continue;
    const weight = sight.interest * (1 - offCentre) ** 2;
    x += sight.x * weight;
    y += sight.y * weight;
    interest += weight;
  }
  return { x: x / interest, y: y / interest, interest };
}

function crowdSights({ units, terrain }: Scene): Sight[] {
  const columns = Math.ceil(terrain.width / CELL);
  const rows = Math.ceil(terrain.height / CELL);
  const cells = new Float32Array(columns * rows);
  for (let id = 0; id < units.slots; id++) {
    if (!units.alive[id]) continue;
    const column = clamp(Math.floor(units.x[id] / CELL), 0, columns - 1);
    const row = clamp(Math.floor(units.y[id] / CELL), 0, rows - 1);
    cells[row * columns + column] += units.state[id] === ATTACKING ? INTEREST.fighter : INTEREST.marcher;
  }
  const sights: Sight[] = [];
  cells.forEach((interest, cell) => {
    if (interest === 0) return;
    sights.push({
      x: ((cell % columns) + 0.5) * CELL,
      y: (Math.floor(cell / columns) + 0.5) * CELL,
      interest,
    });
  });
  return sights;
}

function actorSights({ heroes, boss }: Scene): Sight[] {
  const sights = heroes
    .filter((hero) => hero.health > 0)
    .map(({ x, y }) => ({ x, y, interest: INTEREST.hero }));
  if (boss && boss.health > 0 && boss.phase !== "idle") {
    // Nearer its prey than itself: the boss circles, and the camera should not.
    const duel = lerpVec(boss, heroes[boss.targetId] ?? boss, 0.7);
    sights.push({ ...duel, interest: INTEREST.boss });
  }
  return sights;
}
