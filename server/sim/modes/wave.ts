import { SOLDIER, UNIT_KINDS } from "@nexusfall/shared/content/units";

/** A wave's kinds, from the rear to the front: those who shoot, then soldiers with the others spread among them. */
export function waveOf(units: number, column: "waveShare" | "surgeShare", shooterScale: number): number[] {
  const kinds = UNIT_KINDS.map((row, kind) => ({
    kind,
    ranged: row.ranged,
    share: row[column] * (row.ranged ? shooterScale : 1),
  }));
  const shooters = kinds.filter(({ ranged }) => ranged);
  const rear = shooters.flatMap(({ kind, share }) => Array<number>(Math.round(units * share)).fill(kind));
  const frontShare = shooters.reduce((rest, { share }) => rest - share, 1);
  const front = Array<number>(Math.max(0, Math.round(units) - rear.length)).fill(SOLDIER);
  for (const { kind, share } of kinds.filter(({ ranged, share }) => !ranged && share > 0)) {
    const every = Math.max(1, Math.round(frontShare / share));
    for (let place = Math.floor(every / 2); place < front.length; place += every) {
      // It takes a soldier's place, so that no kind takes from another's share.
      const free = front.indexOf(SOLDIER, place);
      if (free >= 0) front[free] = kind;
    }
  }
  return [...rear, ...front];
}
