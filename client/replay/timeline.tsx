import { NOBODY } from "@nexusfall/shared/content/events";
import { clamp, lerp } from "@nexusfall/shared/math/scalar";
import type { MomentKind } from "@nexusfall/shared/recording/moments";
import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { StrengthCurves } from "../ui/match/strength-chart.tsx";
import { polled } from "../ui/polled.ts";
import { formatClock } from "../ui/text/format.ts";
import { text } from "../ui/text/text.ts";
import { Icon, type IconName } from "../ui/widgets/icon.tsx";
import { SKIP_SECONDS } from "./remote.ts";
import { LEAD_IN_SECONDS, type Replay } from "./replay.ts";
import { words } from "./words.ts";

/** A press this near a mark, that does not become a drag, means that moment. */
const MARK_PIXELS = 8;
/** The marks lie along this share of the timeline's height, from the top. */
const MARKS_SHARE = 0.45;

/** A hero's fall is only a notch, as there are dozens. */
const MARK_ICONS: Record<MomentKind, IconName | null> = {
  heroFell: null,
  bossWoke: "eye",
  bossEnraged: "boss",
  bossFell: "trophy",
  suddenDeath: "swords",
  nexusInDanger: "shield",
  nexusFell: "nexus",
};

type Moment = Replay["moments"][number];

function describe({ kind, team }: Moment): string {
  if (kind === "bossFell" && team === NOBODY) return text.boss;
  return (kind === "heroFell" ? words().moments.heroFell : text.events[kind])(text.teams[team]);
}

/** The whole round: both armies' strength, its moments, and the place that is being watched. It is dragged to seek. */
export function Timeline({ replay }: { replay: Replay }): JSX.Element {
  const { firstTick, tickRate } = replay;
  const lastTick = polled(() => replay.lastTick);
  const tick = polled(() => Math.round(replay.tick));
  const second = Math.floor(lastTick / tickRate);
  const { strength, moments } = useMemo(
    () => ({ strength: replay.strength, moments: replay.moments }),
    [replay, second],
  );
  const [pointed, setPointed] = useState<{ tick: number; moment?: Moment } | null>(null);
  const drag = useRef<{ fromX: number; wasPaused: boolean; hasMoved: boolean } | null>(null);
  const shareOf = (at: number): number => clamp((at - firstTick) / Math.max(1, lastTick - firstTick), 0, 1);

  function point({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): number {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const at = lerp(firstTick, lastTick, clamp((clientX - left) / width, 0, 1));
    const pixelsTo = (moment: Moment): number => Math.abs(shareOf(moment.tick) * width + left - clientX);
    const isOnMarks = clientY < top + MARKS_SHARE * height && !drag.current?.hasMoved;
    const [moment] = (isOnMarks ? moments : [])
      .filter((near) => pixelsTo(near) < MARK_PIXELS)
      .sort((a, b) => +!MARK_ICONS[a.kind] - +!MARK_ICONS[b.kind] || pixelsTo(a) - pixelsTo(b));
    setPointed({ tick: moment?.tick ?? at, moment });
    return moment ? moment.tick - LEAD_IN_SECONDS * tickRate : at;
  }

  function press(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { fromX: event.clientX, wasPaused: replay.isPaused, hasMoved: false };
    replay.seek(point(event));
    replay.isPaused = true;
  }

  function move(event: TargetedPointerEvent<HTMLElement>): void {
    if (drag.current)
      drag.current.hasMoved ||= Math.abs(event.clientX - drag.current.fromX) > MARK_PIXELS / 2;
    const at = point(event);
    if (drag.current?.hasMoved) replay.seek(at);
  }

  function letGo(): void {
    if (drag.current) replay.isPaused = drag.current.wasPaused;
    drag.current = null;
    setPointed(null);
  }

  function takeKey(event: KeyboardEvent): void {
    const way = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
    if (way === 0 || event.altKey || event.metaKey) return;
    // The camera pans by the same keys.
    event.stopPropagation();
    replay.skip(way * SKIP_SECONDS);
  }

  return (
    <div
      class="timeline"
      role="slider"
      tabIndex={0}
      aria-label={words().timeline}
      aria-valuemin={0}
      aria-valuemax={second}
      aria-valuenow={Math.floor(tick / tickRate)}
      aria-valuetext={`${formatClock(tick / tickRate)} / ${formatClock(second)}`}
      style={{ "--at": shareOf(tick) }}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={press}
      onPointerMove={move}
      onLostPointerCapture={letGo}
      onPointerLeave={() => setPointed(null)}
      onKeyDown={takeKey}
    >
      <div class="curves" style={{ "--at": shareOf(strength.at(-1)?.[0] ?? 0) }}>
        {useMemo(() => strength.length > 1 && <Curves strength={strength} tickRate={tickRate} />, [strength])}
      </div>
      {moments.map(({ tick, kind, team }, place) => (
        <i key={place} class="moment" data-kind={kind} data-team={team} style={{ "--at": shareOf(tick) }}>
          {MARK_ICONS[kind] && <Icon name={MARK_ICONS[kind]} />}
        </i>
      ))}
      <i class="cursor" />
      {pointed && (
        <p class="pointed" style={{ "--at": shareOf(pointed.tick) }}>
          <b>{formatClock(pointed.tick / tickRate)}</b> {pointed.moment && describe(pointed.moment)}
        </p>
      )}
    </div>
  );
}

function Curves({ strength, tickRate }: Pick<Replay, "strength" | "tickRate">): JSX.Element {
  return (
    <StrengthCurves
      blue={strength.map(([, blue]) => blue)}
      red={strength.map(([, , red]) => red)}
      fromZero
      sampleSeconds={Math.max(1, (strength[1][0] - strength[0][0]) / tickRate)}
    />
  );
}
