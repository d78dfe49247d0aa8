import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import { type ReadonlySignal, signal } from "@preact/signals";
import type { MatchLink } from "../../net/match-link.ts";
import { bestsOf, contestOf } from "./bests.ts";
import { gradeOf, type Merits, meritsOf, siegeGrade } from "./grade.ts";
import type { MatchRecord } from "./match-record.ts";
import { records } from "./record-store.ts";

export interface RoundResult {
  record: MatchRecord;
  /** Null in a siege, which is graded by its time. */
  merits: Merits | null;
  /** The best of its contest, which may be itself. */
  best: MatchRecord | undefined;
}

/**
 * Stores the player's result as each round ends, and gives it while that round's results are up. It follows the
 * patches, since a hidden tab draws no frames.
 */
export function recordResults(link: MatchLink): ReadonlySignal<RoundResult | null> {
  const result = signal<RoundResult | null>(null);
  const check = (): void => {
    if (link.state.phase !== "over") result.value = null;
    else result.value ??= recordRound(link.state, link.sessionId);
  };
  const follow = (): void => {
    result.value = null;
    check();
    link.room.onStateChange(check);
  };
  follow();
  link.onRejoin(follow);
  return result;
}

function recordRound(state: MatchState, sessionId: string): RoundResult | null {
  const player = state.players.get(sessionId);
  if (!player?.playedSeconds) return null;
  const { mode, size, arena, difficulty, daily, heroes } = state;
  const hero = heroes[player.heroId];
  const { kills, deaths, bossDamage, nexusDamage } = hero;
  const seconds = Math.floor(state.time);
  const won = mode !== "siege" && hero.team === state.winner;
  const merits =
    mode === "siege"
      ? null
      : meritsOf(
          won,
          hero,
          [...heroes].filter(({ team }) => team === hero.team),
        );
  const id = `${player.tag}-${state.round}`;
  records.add([
    {
      id,
      endedAt: new Date().toISOString(),
      mode,
      size,
      arena,
      difficulty,
      boss: state.bossName,
      daily,
      class: CLASS_NAMES[hero.classId],
      won,
      seconds,
      playedSeconds: player.playedSeconds,
      kills,
      deaths,
      bossDamage,
      nexusDamage,
      grade: merits ? gradeOf(merits) : siegeGrade(seconds),
      replay: state.recording,
    },
  ]);
  // After a reload it is there already, as it stood when the round ended.
  const all = records.all();
  const record = all.find((other) => other.id === id);
  return record ? { record, merits, best: bestsOf(all).get(contestOf(record))?.record } : null;
}
