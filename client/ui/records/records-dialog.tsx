import "./records-dialog.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { saveJson } from "../files.ts";
import { goTo, linkTo, replayPath } from "../routes.ts";
import { language, text } from "../text/text.ts";
import { Button, IconButton } from "../widgets/button.tsx";
import { Choice } from "../widgets/choice.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { FileButton, JSON_FILES } from "../widgets/file-button.tsx";
import { BestsTable } from "./bests-table.tsx";
import { outcomeOf, settingOf } from "./describe-record.ts";
import { GradeBadge } from "./grade-badge.tsx";
import type { MatchRecord } from "./match-record.ts";
import { records } from "./record-store.ts";
import { type FileFault, readRecordsFile, writeRecordsFile } from "./records-file.ts";
import { ShareButton } from "./share-button.tsx";

const TABS = ["bests", "recent"] as const;
const RECENT_SHOWN = 30;

export function RecordsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number]>("bests");
  const [all, setAll] = useState(() => {
    records.save();
    return records.all();
  });
  useEffect(() => {
    // Another tab has written.
    const refresh = (): void => setAll(records.all());
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  const tabs = (
    <Choice
      label={text.records.title}
      values={TABS}
      current={tab}
      onChoose={setTab}
      describe={(name) => text.records[name]}
    />
  );
  return (
    <Dialog class="records" title={text.records.title} tabs={tabs} onClose={onClose}>
      {tab === "bests" ? (
        <BestsTable records={all} />
      ) : (
        <RecentMatches records={all.slice(0, RECENT_SHOWN)} />
      )}
      <FileButtons all={all} onLoaded={() => setAll(records.all())} />
    </Dialog>
  );
}

function RecentMatches({ records }: { records: readonly MatchRecord[] }): JSX.Element {
  if (records.length === 0) return <p class="note">{text.records.none}</p>;
  const when = new Intl.DateTimeFormat(language.value, { dateStyle: "short", timeStyle: "short" });
  return (
    <ul>
      {records.map((record) => (
        <li key={record.id} class="row">
          <GradeBadge grade={record.grade} />
          <p>
            <b>{outcomeOf(record)}</b>
            <span class="note">
              {settingOf(record)} · {when.format(Date.parse(record.endedAt))}
            </span>
          </p>
          <ShareButton record={record} linkTo={linkTo} />
          <IconButton
            icon="play"
            label={text.records.watch}
            disabled={!record.replay}
            onClick={() => goTo(replayPath(record.replay))}
          />
        </li>
      ))}
    </ul>
  );
}

function describe(outcome: number | FileFault): string {
  const { loaded, faults, damaged, unchanged } = text.records;
  if (typeof outcome === "number") return loaded(outcome);
  return `${outcome.fault === "damaged" ? damaged(outcome.match, outcome.field) : faults[outcome.fault]} ${unchanged}`;
}

function FileButtons({ all, onLoaded }: { all: readonly MatchRecord[]; onLoaded: () => void }): JSX.Element {
  /** How many matches the last file added, or why it added none. */
  const [outcome, setOutcome] = useState<number | FileFault | null>(null);
  const load = async (file: File): Promise<void> => {
    const content = await readRecordsFile(file);
    setOutcome(Array.isArray(content) ? records.add(content) : content);
    onLoaded();
  };
  const status = [outcome !== null && describe(outcome), records.hasUnsaved && text.records.unsaved].filter(
    Boolean,
  );
  return (
    <footer>
      <p class="note" role="status" data-urgent={status.length > 0 || undefined}>
        {status.join(" ") || text.records.kept}
      </p>
      <Button
        disabled={all.length === 0}
        onClick={() => saveJson("nexusfall-records.json", writeRecordsFile(all))}
      >
        {text.records.save}
      </Button>
      <FileButton accept={JSON_FILES} onFile={load}>
        {text.records.load}
      </FileButton>
    </footer>
  );
}
