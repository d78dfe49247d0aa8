import { createHmac, randomBytes } from "node:crypto";
import { type ClassName, DEFAULT_CLASS } from "@nexusfall/shared/content/heroes/classes";
import { EMPTY_MATCH_SECONDS, SHORT_ABSENCE_SECONDS } from "@nexusfall/shared/protocol/matchmaking";
import type { Ticket } from "./ticket.ts";

const REMEMBERED_SECONDS = Math.max(...Object.values(EMPTY_MATCH_SECONDS));
/** A booking this soon after its holder left may have been overtaken by their Leave, and so lasts no longer than this. */
const DOUBTFUL_SECONDS = 3;

/** Someone who has come to a match, to play or to watch. They outlast their connections. */
export class Person {
  name = "";
  class: ClassName = DEFAULT_CLASS;
  /** Of their latest connection. */
  sessionId = "";
  /** When that connection was booked. */
  bookedAt = 0;
  /** Their seat was given away, and they have not yet been told. */
  lostSeat = false;
  private droppedAt: number | null = null;

  constructor(
    readonly id: string,
    readonly hasKey: boolean,
    readonly tag: number,
  ) {}

  get isPresent(): boolean {
    return this.droppedAt === null;
  }

  get secondsAway(): number {
    return this.droppedAt === null ? 0 : (performance.now() - this.droppedAt) / 1000;
  }

  markPresent(): void {
    this.droppedAt = null;
  }

  markAway(): void {
    this.droppedAt ??= performance.now();
  }
}

/** The people of one match: those who are here, those who have dropped, and those on their way. */
export class Roster {
  private readonly people = new Map<string, Person>();
  private readonly bySession = new Map<string, Person>();
  /** By person id. */
  private readonly bookings = new Map<string, { expiresAt: number; holdsSeat: boolean }>();
  /** By person id: when they left for good. */
  private readonly departures = new Map<string, number>();
  /** So that a tag says nothing of a person's key, or of their other matches. */
  private readonly salt = randomBytes(16);

  withId(personId: string): Person | undefined {
    return this.people.get(personId);
  }

  /** Nobody, for a connection that a newer one has replaced. */
  withSession(sessionId: string): Person | undefined {
    return this.bySession.get(sessionId);
  }

  /** The ids of those on their way for whom a seat is held. */
  get seatBookings(): string[] {
    return [...this.bookings].filter(([, { holdsSeat }]) => holdsSeat).map(([personId]) => personId);
  }

  hasLeftSince(personId: string, time: number): boolean {
    return (this.departures.get(personId) ?? -Infinity) > time;
  }

  /** Whether anyone is here, on their way, or has been gone for less than this long. */
  expectsAnyone(seconds: number): boolean {
    for (const person of this.people.values()) if (person.secondsAway < seconds) return true;
    return this.bookings.size > 0;
  }

  book(personId: string, holdsSeat: boolean, seconds: number): void {
    const now = performance.now();
    const isDoubtful = this.hasLeftSince(personId, now - 1000 * DOUBTFUL_SECONDS);
    this.bookings.set(personId, {
      holdsSeat,
      expiresAt: now + 1000 * (isDoubtful ? DOUBTFUL_SECONDS : seconds),
    });
  }

  arrive({ personId, hasKey, name, class: chosen }: Ticket, sessionId: string, bookedAt: number): Person {
    const person = this.people.get(personId) ?? new Person(personId, hasKey, this.tagOf(personId));
    this.bySession.delete(person.sessionId);
    Object.assign(person, { sessionId, bookedAt, name: name ?? person.name, class: chosen ?? person.class });
    person.markPresent();
    this.people.set(personId, person);
    this.bySession.set(sessionId, person);
    this.bookings.delete(personId);
    return person;
  }

  leave(personId: string): void {
    this.departures.set(personId, performance.now());
    this.bookings.delete(personId);
    this.forget(personId);
  }

  private tagOf(personId: string): number {
    return createHmac("sha256", this.salt).update(personId).digest().readUInt32LE();
  }

  private forget(personId: string): void {
    this.bySession.delete(this.people.get(personId)?.sessionId ?? "");
    this.people.delete(personId);
  }

  /**
   * Drops bookings that nobody used, and spectators who are long gone. Gives those who have not yet been told
   * that their seat was given away.
   */
  sweep(isSeated: (person: Person) => boolean): Person[] {
    const now = performance.now();
    for (const [personId, { expiresAt }] of this.bookings)
      if (expiresAt <= now) this.bookings.delete(personId);
    for (const [personId, at] of this.departures)
      if (now - at > 1000 * SHORT_ABSENCE_SECONDS) this.departures.delete(personId);
    const unseated: Person[] = [];
    for (const person of this.people.values()) {
      if (person.lostSeat) unseated.push(person);
      else if (person.secondsAway > REMEMBERED_SECONDS && !isSeated(person)) this.forget(person.id);
    }
    return unseated;
  }
}
