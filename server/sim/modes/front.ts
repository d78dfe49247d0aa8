import { enemyOf, type Team } from "@nexusfall/shared/content/teams";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { Units } from "../armies/units.ts";

const STRIP_WIDTH = 2;
/** Units this near the front, along the lane, are about to fight there. */
const CONTACT_STRIPS = 6;

export interface LaneFront extends Vec {
  /** Each team's units at or near the front. */
  strength: [number, number];
}

/** Where the armies meet in each lane: what the waves and the bots know of the battle. */
export class Front {
  readonly lanes: LaneFront[];
  /** Units in each strip across each lane, by lane and team. */
  private readonly counts: Uint16Array[][];

  constructor(private readonly terrain: Terrain) {
    const strips = Math.floor(terrain.width / STRIP_WIDTH) + 1;
    this.lanes = terrain.lanes.map(({ x, y }) => ({ x, y, strength: [0, 0] }));
    this.counts = terrain.lanes.map(() => [new Uint16Array(strips), new Uint16Array(strips)]);
  }

  /** The ground that a team holds: 0 with the front in the middle, 1 with it at the enemy's nexus. */
  lead(team: Team): number {
    return this.leadAt(this.lanes.reduce((sum, lane) => sum + lane.x, 0) / this.lanes.length, team);
  }

  /** The same, in the lane where it has come farthest. */
  farthestLead(team: Team): number {
    return Math.max(...this.lanes.map(({ x }) => this.leadAt(x, team)));
  }

  /** The lane that a line across the arena belongs to, or is nearest to if it lies outside. */
  laneAt(y: number): number {
    return clamp(Math.floor((y * this.lanes.length) / this.terrain.height), 0, this.lanes.length - 1);
  }

  survey(units: Units): void {
    this.count(units);
    this.lanes.forEach((lane, index) => {
      const [blue, red] = this.counts[index];
      const strip = meetingStrip(blue, red);
      lane.x = strip * STRIP_WIDTH;
      lane.strength = [sumAround(blue, strip), sumAround(red, strip)];
    });
  }

  private leadAt(x: number, team: Team): number {
    const middle = this.terrain.width / 2;
    return clamp((x - middle) / (this.terrain.nexuses[enemyOf(team)].x - middle), -1, 1);
  }

  private count(units: Units): void {
    for (const strips of this.counts.flat()) strips.fill(0);
    const { slots, alive, team, x, y } = units;
    for (let id = 0; id < slots; id++) {
      if (alive[id]) this.counts[this.laneAt(y[id])][team[id]][Math.floor(x[id] / STRIP_WIDTH)]++;
    }
  }
}

/** The line that leaves the fewest units on the wrong side of it; the middle one, where several do. */
function meetingStrip(blue: Uint16Array, red: Uint16Array): number {
  let strays = 0;
  let fewest = 0;
  let first = 0;
  let last = 0;
  for (let line = 1; line < blue.length; line++) {
    strays += red[line - 1] - blue[line - 1];
    if (strays < fewest) first = line;
    if (strays <= fewest) last = line;
    fewest = Math.min(fewest, strays);
  }
  return (first + last) / 2;
}

function sumAround(strips: Uint16Array, line: number): number {
  const near = strips.subarray(
    Math.max(0, Math.round(line - CONTACT_STRIPS)),
    Math.round(line + CONTACT_STRIPS),
  );
  return near.reduce((sum, units) => sum + units, 0);
}
