import type { EventKind } from "../content/events.ts";
import type { Moment, Summary } from "./summary.ts";

/** The events that a timeline marks, and how much each is worth seeing. */
const WORTH = {
  heroFell: 2,
  bossWoke: 2,
  suddenDeath: 1,
  bossEnraged: 3,
  nexusInDanger: 5,
  nexusFell: 6,
  bossFell: 10,
} satisfies Partial<Record<EventKind, number>>;
export type MomentKind = keyof typeof WORTH;

/** Moments that come within this many seconds make one scene. */
const SCENE_SECONDS = 6;

export function isMoment(kind: string): kind is MomentKind {
  return Object.hasOwn(WORTH, kind);
}

export function momentsIn(segments: readonly Summary[]): (Moment & { kind: MomentKind })[] {
  return segments.flatMap(({ moments }) =>
    moments.flatMap(({ tick, kind, team }) => (isMoment(kind) ? [{ tick, kind, team }] : [])),
  );
}

/** The tick at which the scene that is worth most begins. With no moment at all, that of the heaviest losses. */
export function bestTick(segments: readonly Summary[], tickRate: number): number {
  const moments = momentsIn(segments);
  const scenes = moments.map(({ tick }, first) => {
    let worth = 0;
    for (let next = first; moments[next]?.tick <= tick + SCENE_SECONDS * tickRate; next++)
      worth += WORTH[moments[next].kind];
    return { tick, worth };
  });
  const losses = segments
    .flatMap(({ strength }) => strength)
    .map(([tick, blue, red], place, samples) => {
      const [, nextBlue, nextRed] = samples[place + 1] ?? samples[place];
      return { tick, worth: blue + red - nextBlue - nextRed };
    });
  const rivals = scenes.length > 0 ? scenes : losses;
  return rivals.reduce((best, rival) => (rival.worth >= best.worth ? rival : best), { tick: 0, worth: 0 })
    .tick;
}
