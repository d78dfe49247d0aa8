import "./replay-list.css";
import { NOBODY } from "@nexusfall/shared/content/events";
import { TEAM_NAMES } from "@nexusfall/shared/content/teams";
import { REPLAY_LIST_PATH, type ReplayListing } from "@nexusfall/shared/recording/addresses";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { goTo, replayPath } from "../ui/routes.ts";
import { formatClock } from "../ui/text/format.ts";
import { language, text } from "../ui/text/text.ts";
import { Button, IconButton } from "../ui/widgets/button.tsx";
import { FileButton } from "../ui/widgets/file-button.tsx";
import { Icon } from "../ui/widgets/icon.tsx";
import { downloadJson } from "./download.ts";
import { persistently } from "./retry.ts";
import { saveRecording } from "./save.ts";
import { verdictOf } from "./verdict.ts";
import { words } from "./words.ts";

type Listings = ReplayListing[] | "loading" | "failed";

export function ReplayList({ onFile }: { onFile: (file: File) => void }): JSX.Element {
  return (
    <div class="status-screen">
      <main class="sheet replay-list" data-menu>
        <header>
          <h2>{words().replays}</h2>
          <IconButton icon="close" label={text.frontPage} onClick={() => goTo("/")} />
        </header>
        <Rounds listings={useListings()} />
        <div class="row drop">
          {/* With no `accept`: iOS would offer no file of a type that it does not know. */}
          <FileButton onFile={onFile}>
            <Icon name="file" />
            {words().openFile}
          </FileButton>
          <p class="note">{words().dropHint}</p>
        </div>
        <p class="note">{words().recordedNote}</p>
      </main>
    </div>
  );
}

function useListings(): Listings {
  const [listings, setListings] = useState<Listings>("loading");
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    const ask = (): Promise<ReplayListing[]> => downloadJson(REPLAY_LIST_PATH, signal);
    persistently(ask, signal, (trouble) => trouble && setListings("failed")).then(setListings, () => {});
    return () => mounted.abort();
  }, []);
  return listings;
}

function Rounds({ listings }: { listings: Listings }): JSX.Element {
  if (listings === "loading") return <p class="note" />;
  if (listings === "failed") return <p class="note">{text.listFailed}</p>;
  if (listings.length === 0) return <p class="note">{words().noReplays}</p>;
  return (
    <ul>
      {listings.map((listing) => (
        <Round key={listing.id} {...listing} />
      ))}
    </ul>
  );
}

function Round(listing: ReplayListing): JSX.Element {
  const { id, mode, size, arena, startedAt, seconds, winner, played } = listing;
  const names: Record<string, string | undefined> = text.choices;
  const facts = [
    new Date(startedAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }),
    verdictOf(mode, winner ? TEAM_NAMES.indexOf(winner) : NOBODY, seconds),
    !played && text.botsOnly,
  ];
  return (
    <li>
      <div>
        <p>
          <b>{[mode, size, arena].map((value) => names[value] ?? value).join(" · ")}</b>{" "}
          {formatClock(seconds)}
        </p>
        <p class="note">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row">
        <Button icon="play" onClick={() => goTo(replayPath(id))}>
          {text.watch}
        </Button>
        <IconButton icon="star" label={words().bestMoment} onClick={() => goTo(replayPath(id, "best"))} />
        <IconButton icon="download" label={words().download} onClick={() => saveRecording(listing)} />
      </div>
    </li>
  );
}
