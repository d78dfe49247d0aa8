import { isStanding, type Terrain, type TimedWall } from "@nexusfall/shared/content/terrain";

/** A gate warns for this many seconds before it shuts. */
export const GATE_WARNING = 3;

export function gatesOf({ timedWalls = [] }: Terrain): TimedWall[] {
  return timedWalls.filter((wall) => wall.period);
}

/** `left` is the seconds until it next shuts or opens. */
export function gateAt(gate: TimedWall, time: number): { isShut: boolean; isWarning: boolean; left: number } {
  const { from = 0, until = Infinity, period = Infinity } = gate;
  const isShut = isStanding(gate, time);
  const sinceShut = (time - from) % period;
  const left = time < from ? from - time : (isShut ? until - from : period) - sinceShut;
  return { isShut, isWarning: !isShut && left <= GATE_WARNING, left };
}
