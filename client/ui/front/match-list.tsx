import type { MatchListing } from "@nexusfall/shared/protocol/matchmaking";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { server } from "../../net/server-api.ts";
import { RecordedNote } from "../../replay/recorded-note.tsx";
import { goTo } from "../routes.ts";
import { isolate } from "../text/format.ts";
import { text } from "../text/text.ts";
import { Button } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";

const POLL_MS = 3000;
const MAX_SHOWN = 30;
const MODE_ICONS = { raid: "boss", versus: "swords", siege: "siege" } as const;

type Listings = MatchListing[] | "loading" | "failed" | "stopping";

const isRecorded = signal(true);

export function MatchList(): JSX.Element {
  return (
    <section class="panel match-list" aria-label={text.liveMatches}>
      <h2 class="caption">{text.liveMatches}</h2>
      <Matches listings={useListings()} />
      <RecordedNote isRecorded={isRecorded.value} />
    </section>
  );
}

/** Keeps asking for the public matches while the page is in view. */
function useListings(): Listings {
  const [listings, setListings] = useState<Listings>("loading");
  useEffect(() => {
    let mounted = true;
    const poll = async (): Promise<void> => {
      if (!mounted) return;
      if (!document.hidden) setListings(await fetchListings());
      setTimeout(poll, POLL_MS);
    };
    void poll();
    return () => {
      mounted = false;
    };
  }, []);
  return listings;
}

function fetchListings(): Promise<Listings> {
  return Promise.all([server.describeServer(), server.listMatches()]).then(
    ([{ stopping, unrecorded }, matches]) => {
      isRecorded.value = !unrecorded;
      return stopping ? "stopping" : matches;
    },
    () => "failed",
  );
}

function Matches({ listings }: { listings: Listings }): JSX.Element | null {
  if (listings === "loading") return null;
  if (listings === "failed") return <p class="note">{text.listFailed}</p>;
  if (listings === "stopping") return <p class="notice">{text.serverStopping}</p>;
  if (listings.length === 0) return <p class="note">{text.noMatches}</p>;
  const busiestFirst = listings.toSorted((a, b) => b.players.length - a.players.length);
  return (
    <ul>
      {busiestFirst.slice(0, MAX_SHOWN).map((listing) => (
        <MatchRow key={listing.roomId} {...listing} />
      ))}
    </ul>
  );
}

function MatchRow({
  roomId,
  mode,
  size,
  arena,
  phase,
  players,
  heroIds,
  freeSeats,
  spectators,
}: MatchListing): JSX.Element {
  const people = players.map((name, index) => isolate(name || text.player(heroIds[index] + 1))).join(", ");
  const setup = [mode, size, arena].map((value) => text.choices[value]);
  const facts = [
    text.freeSeats(freeSeats),
    spectators > 0 && text.watching(spectators),
    people || text.botsOnly,
  ];
  return (
    <li>
      <Icon name={MODE_ICONS[mode]} />
      <p class="match-title">
        <b>{setup.join(" · ")}</b> <span class="note">{text.phases[phase]}</span>
      </p>
      <p class="match-facts note">{facts.filter(Boolean).join(" · ")}</p>
      <div class="row">
        <Button disabled={freeSeats === 0} onClick={() => goTo(`/play/${roomId}`)}>
          {text.join}
        </Button>
        <Button onClick={() => goTo(`/watch/${roomId}`)}>{text.watch}</Button>
      </div>
    </li>
  );
}
