import "./field-signs.css";
import { clamp } from "@nexusfall/shared/math/scalar";
import type { JSX } from "preact";
import type { Match } from "../match/match.ts";
import { Icon } from "../widgets/icon.tsx";
import { MARK_MS } from "./talk.ts";

const BUBBLE_MS = 3500;
/** A mark that is out of view waits this share of the screen inside its edge, clear of the bars and the thumbs. */
const INSET = 0.28;

function inset(position: number, extent: number): number {
  return clamp(position, INSET * extent, (1 - INSET) * extent);
}

/** Marks on the ground, and each hero's last words over its head. */
export function FieldSigns({ match: { talk, camera, scene, framesDrawn } }: { match: Match }): JSX.Element {
  const { marks } = talk;
  const bubbles = new Map(
    talk
      .since(BUBBLE_MS)
      .filter(({ place }) => !place)
      .map((line) => [line.heroId, line]),
  );
  // Only while there is something to move does this follow each frame.
  if (marks.length + bubbles.size > 0) void framesDrawn.value;
  return (
    <div class="field-signs" aria-hidden="true" style={{ "--life": `${MARK_MS}ms` }}>
      {marks.map(({ id, name, place }) => {
        const point = camera.toScreen(place);
        const isAway = point.x < 0 || point.x > innerWidth || point.y < 0 || point.y > innerHeight;
        const x = isAway ? inset(point.x, innerWidth) : point.x;
        const y = isAway ? inset(point.y, innerHeight) : point.y;
        const style = { translate: `${x}px ${y}px`, "--turn": `${Math.atan2(point.y - y, point.x - x)}rad` };
        return (
          <div key={id} class="mark" data-away={isAway || undefined} style={style}>
            <Icon name="mark" />
            <bdi class="name">{name}</bdi>
          </div>
        );
      })}
      {[...bubbles.values()].map(({ id, heroId, team, words }) => {
        const hero = scene.heroes[heroId];
        if (!hero) return null;
        const { x, y } = camera.toScreen(hero);
        const translate = `calc(${x}px - 50%) calc(${y - 2 * camera.pixelsPerUnit - 18}px - 100%)`;
        return (
          <bdi key={id} class="bubble name" data-team={team} data-fades style={{ translate }}>
            {words()}
          </bdi>
        );
      })}
    </div>
  );
}
