import "./own-result.css";
import type { JSX } from "preact";
import { formatClock } from "../text/format.ts";
import { text } from "../text/text.ts";
import { Icon } from "../widgets/icon.tsx";
import { wasPlayedThrough } from "./bests.ts";
import { type Merits, nextSiegeGrade } from "./grade.ts";
import { GradeBadge } from "./grade-badge.tsx";
import { records } from "./record-store.ts";
import type { RoundResult } from "./round-result.ts";
import { ShareButton } from "./share-button.tsx";

/** The player's grade, what would better it, and how the result stands against their best. */
export function OwnResult({
  result,
  linkTo,
}: {
  result: RoundResult;
  linkTo: (path: string) => string;
}): JSX.Element {
  const { record, merits, best } = result;
  const next = merits ? null : nextSiegeGrade(record.seconds);
  return (
    <div class="row own-result">
      <GradeBadge grade={record.grade} />
      <ul>
        {merits &&
          (Object.keys(merits) as (keyof Merits)[]).map((merit) => (
            <li key={merit} data-met={merits[merit] || undefined}>
              <span role="img" aria-label={text.records[merits[merit] ? "met" : "missed"]}>
                <Icon name={merits[merit] ? "check" : "close"} />
              </span>
              {text.records.merits[merit]}
            </li>
          ))}
        {next && <li>{text.records.nextGrade(next.grade, formatClock(next.seconds))}</li>}
        {best === record && (
          <li data-best>
            <Icon name="trophy" />
            {text.records.newBest}
          </li>
        )}
        {best && best !== record && <li>{text.records.best(formatClock(best.seconds))}</li>}
        {record.mode !== "versus" && !wasPlayedThrough(record) && <li>{text.records.joinedLate}</li>}
        {records.hasUnsaved && <li data-best>{text.records.unsaved}</li>}
      </ul>
      <ShareButton record={record} linkTo={linkTo} />
    </div>
  );
}
