import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { DEFAULT_SETUP, DIFFICULTY_NAMES } from "@nexusfall/shared/content/match";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replayPath } from "../routes.ts";
import { formatClock } from "../text/format.ts";
import { text } from "../text/text.ts";
import { Choice } from "../widgets/choice.tsx";
import { type Best, bestsOf, contestOf } from "./bests.ts";
import { formatDay } from "./describe-record.ts";
import { GradeBadge } from "./grade-badge.tsx";
import type { MatchRecord } from "./match-record.ts";

const DAYS_SHOWN = 7;
const COLUMNS = [
  ...BOSS_NAMES.map((boss) => ({ mode: "raid" as const, boss })),
  { mode: "siege" as const, boss: DEFAULT_SETUP.boss },
];

/** `records` has the latest first. */
export function BestsTable({ records }: { records: readonly MatchRecord[] }): JSX.Element {
  const bests = bestsOf(records);
  const latest = records.find(({ mode, daily }) => mode !== "versus" && !daily);
  const [difficulty, setDifficulty] = useState(latest?.difficulty ?? DEFAULT_SETUP.difficulty);
  const days = [...bests.values()]
    .map(({ record }) => record.daily)
    .filter(Boolean)
    .sort()
    .reverse()
    .slice(0, DAYS_SHOWN);
  const dailyBests = days.length > 0 && (
    <table class="bests">
      <caption class="caption">{text.siege.daily}</caption>
      <tbody>
        {days.map((day) => (
          <tr key={day}>
            <th scope="row">{formatDay(day)}</th>
            <BestCell best={bests.get(day)} />
          </tr>
        ))}
      </tbody>
    </table>
  );
  // A phone has room for one table: that of the last match.
  const wasDaily = Boolean(records[0]?.daily);
  return (
    <>
      {wasDaily && dailyBests}
      <Choice
        label={text.setup.difficulty}
        values={DIFFICULTY_NAMES}
        current={difficulty}
        onChoose={setDifficulty}
        describe={(name) => text.choices[name]}
      />
      <table class="bests">
        <thead>
          <tr>
            <td />
            {COLUMNS.map(({ mode, boss }) => (
              <th key={mode + boss} class="caption" scope="col">
                {mode === "raid" ? text.bosses[boss][0] : text.choices.siege}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CLASS_NAMES.map((name) => (
            <tr key={name}>
              <th scope="row">{text.classes[name][0]}</th>
              {COLUMNS.map(({ mode, boss }) => (
                <BestCell
                  key={mode + boss}
                  best={bests.get(contestOf({ mode, boss, difficulty, class: name, daily: "" }))}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">{text.records.bestsNote}</p>
      {!wasDaily && dailyBests}
    </>
  );
}

function BestCell({ best }: { best: Best | undefined }): JSX.Element {
  if (!best) return <td class="note">–</td>;
  const { seconds, replay } = best.record;
  return (
    <td>
      <GradeBadge grade={best.grade} />
      {replay ? (
        <a href={`#${replayPath(replay)}`} title={text.records.watch}>
          {formatClock(seconds)}
        </a>
      ) : (
        formatClock(seconds)
      )}
    </td>
  );
}
