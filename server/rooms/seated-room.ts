import { type TeamName, teamId } from "@nexusfall/shared/content/teams";
import { SHORT_ABSENCE_SECONDS } from "@nexusfall/shared/protocol/matchmaking";
import { SEAT_LOST } from "@nexusfall/shared/protocol/messages";
import { REFUSED, type Refusal, refusalText } from "@nexusfall/shared/protocol/refusals";
import { type Client, ClientState, CloseCode, type Deferred } from "colyseus";
import { refusal } from "./refusal.ts";
import { type Person, Roster } from "./roster.ts";
import type { Seating } from "./seating.ts";
import type { Ticket } from "./ticket.ts";
import { WorldRoom } from "./world-room.ts";

/** A socket closed with one of these was let go, or chose to go. Any other has dropped. */
const GOODBYES: readonly (number | undefined)[] = [CloseCode.CONSENTED, REFUSED];

/** A room in which seats belong to people, whose connections come and go. */
export abstract class SeatedRoom extends WorldRoom {
  protected readonly roster = new Roster();
  protected seating!: Seating;
  /** By session id: dropped connections whose reconnection tokens still work. */
  private readonly reconnections = new Map<string, Deferred<Client>>();
  /** The ids of those whom the leader has removed. */
  private readonly barred = new Set<string>();

  /** Called after any change to who is here, or to who sits where. */
  protected abstract peopleChanged(): void;

  /** A seat counts as taken from its booking, or a crowd that searches at once would all be sent here. */
  protected get freeSeats(): number {
    return Math.max(0, this.seating.freeSeats - this.roster.seatBookings.length);
  }

  protected expect({ personId, spectate, seeks }: Ticket): Refusal | null {
    if (this.barred.has(personId)) return "removed";
    const person = this.roster.withId(personId);
    const needsSeat = !spectate && !(person && this.seating.playerOf(person));
    const hasBooked = this.roster.seatBookings.includes(personId);
    const getsSeat = needsSeat && (this.freeSeats > 0 || hasBooked);
    if (seeks === "anyPlace" && needsSeat && !getsSeat) return "noSeat";
    // Someone whose seat was given away comes back to be told so.
    if (seeks === "ownSeat" && needsSeat && !hasBooked && !person?.lostSeat) return "noSeat";
    this.roster.book(personId, getsSeat, this.seatReservationTimeout);
    return null;
  }

  override onJoin(client: Client, _options: unknown, ticket: Ticket & { bookedAt: number }): void {
    const known = this.roster.withId(ticket.personId);
    // A handshake that the network held up must not displace the connection that was made in its stead.
    if (known && known.bookedAt > ticket.bookedAt) throw refusal("openedElsewhere");
    // Nor seat someone who has left meanwhile.
    if (this.roster.hasLeftSince(ticket.personId, ticket.bookedAt)) throw refusal("unavailable");
    const olderSession = known?.sessionId;
    const person = this.roster.arrive(ticket, client.sessionId, ticket.bookedAt);
    if (olderSession) this.endSession(olderSession, REFUSED, refusalText("openedElsewhere"));

    if (this.seating.playerOf(person)) this.seating.show(person);
    else if (ticket.spectate || !this.seat(person, ticket.team)) this.admitSpectator(person);
    this.peopleChanged();
    this.startTicking();
  }

  override onDrop(client: Client, code?: number): void {
    const person = this.roster.withSession(client.sessionId);
    if (!person || GOODBYES.includes(code)) return;
    this.markAway(person);
    const reconnection = this.allowReconnection(client, SHORT_ABSENCE_SECONDS);
    this.reconnections.set(client.sessionId, reconnection);
    // It rejects when the time is up, and Colyseus then calls `onLeave`.
    reconnection.catch(() => {});
  }

  override onReconnect(client: Client): void {
    this.reconnections.delete(client.sessionId);
    const person = this.roster.withSession(client.sessionId);
    if (!person) return;
    person.markPresent();
    this.seating.show(person);
    this.peopleChanged();
    this.startTicking();
  }

  /** The end of a session. Someone with a key can still come back in another. */
  override onLeave(client: Client, code?: number): void {
    this.reconnections.delete(client.sessionId);
    const person = this.roster.withSession(client.sessionId);
    if (!person) return;
    if (GOODBYES.includes(code)) this.roster.leave(person.id);
    if (GOODBYES.includes(code) || !person.hasKey) this.seating.release(person);
    this.markAway(person);
  }

  override release(personId: string): boolean {
    const person = this.roster.withId(personId);
    this.roster.leave(personId);
    if (person) {
      this.seating.release(person);
      this.endSession(person.sessionId, CloseCode.CONSENTED);
    }
    this.review();
    return this.isClosed;
  }

  /** Frees a person's seat, and lets their key in no more. */
  protected remove(person: Person): void {
    if (person.hasKey) this.barred.add(person.id);
    this.roster.leave(person.id);
    this.seating.release(person);
    this.endSession(person.sessionId, REFUSED, refusalText("removed"));
  }

  /** Only once they have confirmed their join, since a handshake can be lost. Gives those still to be told. */
  protected tellOfLostSeats(unseated: Person[]): Person[] {
    for (const person of unseated) {
      const client = this.clients.get(person.sessionId);
      if (client?.state !== ClientState.JOINED) continue;
      client.send(SEAT_LOST);
      person.lostSeat = false;
    }
    return unseated.filter(({ lostSeat }) => lostSeat);
  }

  /** Says whether a seat was free. */
  protected seat(person: Person, team?: TeamName): boolean {
    if (this.freeSeats === 0) return false;
    this.seating.seat(person, team && teamId(team));
    return true;
  }

  private admitSpectator(person: Person): void {
    const players = this.seating.people.filter(({ isPresent }) => isPresent).length;
    if (this.clients.length - players <= this.host.maxSpectators) return;
    this.roster.leave(person.id);
    this.peopleChanged();
    this.host.refused("tooManySpectators");
    throw refusal("tooManySpectators");
  }

  private markAway(person: Person): void {
    person.markAway();
    this.seating.show(person);
    this.peopleChanged();
  }

  private endSession(sessionId: string, code: number, reason?: string): void {
    // For a client that never confirmed its join, Colyseus gives a plain promise, already rejected.
    this.reconnections.get(sessionId)?.reject?.();
    this.kickClient(sessionId, code, reason);
  }
}
