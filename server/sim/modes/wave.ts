import { SOLDIER, UNIT_KINDS } from "@nexusfall/shared/content/units";
import { WAVE_MIXES, type WaveMix } from "@nexusfall/shared/content/wave-mixes";

/**
 * A wave's kinds, from the rear to the front: those who shoot, soldiers with the others spread among them, and
 * riders, who would otherwise have to overtake them all.
 */
export function waveOf(units: number, mix: WaveMix, shooterScale: number): number[] {
  const kinds = UNIT_KINDS.map(({ name, ranged, flanks }, kind) => {
    const count = Math.round(units * (mix[name] ?? 0) * (ranged ? shooterScale : 1));
    return { kind, ranged, flanks, count };
  });
  const blockOf = ({ kind, count }: (typeof kinds)[number]): number[] => Array<number>(count).fill(kind);
  const rear = kinds
    .filter(({ ranged }) => ranged)
    .flatMap(blockOf)
    .reverse();
  const van = kinds.filter(({ flanks }) => flanks).flatMap(blockOf);
  const body = Array<number>(Math.max(0, Math.round(units) - rear.length - van.length)).fill(SOLDIER);
  for (const { kind, count } of kinds.filter(({ ranged, flanks }) => !ranged && !flanks)) {
    for (let index = 0; index < count; index++) {
      // It takes a soldier's place, so that no kind takes from another's share.
      const free = body.indexOf(SOLDIER, Math.floor(((index + 0.5) * body.length) / count));
      if (free >= 0) body[free] = kind;
    }
  }
  return [...rear, ...body, ...van];
}

/** What a wave's numbers are multiplied by, so that it costs no more than a strong one. */
export function headcountOf(mix: WaveMix): number {
  return Math.min(1, meanCost(WAVE_MIXES.strong) / meanCost(mix));
}

function meanCost(mix: WaveMix): number {
  const soldier = UNIT_KINDS[SOLDIER].cost;
  return UNIT_KINDS.reduce((sum, { name, cost }) => sum + (mix[name] ?? 0) * (cost - soldier), soldier);
}
