import type { MatchListing } from "@nexusfall/shared/protocol/matchmaking";
import { el } from "../dom.ts";
import { icon } from "../icons.ts";
import { keyed } from "../live.ts";
import { goTo } from "../routes.ts";
import { isolate } from "../text/format.ts";
import { text } from "../text/text.ts";

const POLL_MS = 3000;
const MAX_SHOWN = 30;

type Listings = MatchListing[] | "loading" | "failed";

/** Keeps asking for the public matches while the page is in view. Gives a reader of the latest answer. */
export function pollMatches(signal: AbortSignal): () => Listings {
  let listings: Listings = "loading";
  const poll = async (): Promise<void> => {
    if (signal.aborted) return;
    if (!document.hidden) {
      const answer = await import("../../net/matchmaking.ts")
        .then(({ listMatches }) => listMatches())
        .catch(() => "failed" as const);
      if (JSON.stringify(answer) !== JSON.stringify(listings)) listings = answer;
    }
    setTimeout(poll, POLL_MS);
  };
  poll();
  return () => listings;
}

function listing({
  roomId,
  mode,
  size,
  arena,
  phase,
  players,
  freeSeats,
  spectators,
}: MatchListing): HTMLElement {
  const people = players.map((name, index) => isolate(name || text.player(index + 1))).join(", ");
  const setup = [mode, size, arena].map((value) => text.choices[value]);
  const facts = [
    text.freeSeats(freeSeats),
    spectators > 0 && text.watching(spectators),
    people || text.botsOnly,
  ];
  return el(
    "li",
    icon(mode === "raid" ? "boss" : "swords"),
    el(
      "div",
      el("p.name", el("b", setup.join(" · ")), el("span.note", text.phases[phase])),
      el("p.name.note", facts.filter(Boolean).join(" · ")),
    ),
    el(
      "button",
      { id: `join-${roomId}`, disabled: freeSeats === 0, onclick: () => goTo(`/play/${roomId}`) },
      text.join,
    ),
    el("button", { id: `watch-${roomId}`, onclick: () => goTo(`/watch/${roomId}`) }, text.watch),
  );
}

export function matchList(listings: () => Listings): HTMLElement {
  const build = (matches: Listings): HTMLElement | null => {
    if (matches === "loading") return null;
    if (matches === "failed") return el("p.note", text.listFailed);
    if (matches.length === 0) return el("p.note", text.noMatches);
    const busiestFirst = matches.toSorted((a, b) => b.players.length - a.players.length);
    return el("ul", ...busiestFirst.slice(0, MAX_SHOWN).map(listing));
  };
  return el(
    "section.panel.match-list",
    { "aria-label": text.liveMatches },
    el("h2.caption", text.liveMatches),
    keyed(listings, build),
  );
}
