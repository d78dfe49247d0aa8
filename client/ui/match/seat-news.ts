import type { MatchLink } from "../../net/match-link.ts";
import { isolate } from "../text/format.ts";
import { text } from "../text/text.ts";
import { LONG_NOTICE_SECONDS, type News } from "./news.ts";
import { type Seat, swapOffers } from "./seats.ts";

/** Tells a person what has become of their seat, or of their wish for one. */
export class SeatNews {
  private toldLossAtMs = -Infinity;
  private offeredBy: number | undefined;

  constructor(
    private readonly link: MatchLink,
    private readonly news: News,
    cameToPlay: boolean,
  ) {
    link.onRefusal((refusal) => refusal === "noSeat" && news.notify(() => text.endings.noSeat));
    if (!cameToPlay && link.heroId !== null) news.notify(() => text.seatKept, LONG_NOTICE_SECONDS);
    // The waiting room says so itself.
    if (cameToPlay && link.heroId === null && link.state.phase !== "waiting") {
      news.notify(() => text.fullSoWatching, LONG_NOTICE_SECONDS);
    }
  }

  /** Call once a frame. */
  report(seats: Seat[]): void {
    const { link, news } = this;
    if (link.seatLostAtMs > this.toldLossAtMs) {
      this.toldLossAtMs = link.seatLostAtMs;
      news.notify(() => text.seatLost[link.heroId === null ? "watching" : "playing"], LONG_NOTICE_SECONDS);
    }
    const offer = swapOffers(seats).at(0);
    if (offer && offer.id !== this.offeredBy && link.state.phase !== "waiting") {
      news.notify(() => text.swapOffered(isolate(offer.name)));
    }
    this.offeredBy = offer?.id;
  }
}
