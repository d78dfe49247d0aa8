import { clampToArena } from "@nexusfall/shared/content/terrain";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { MatchState } from "@nexusfall/shared/protocol/match-state";
import type { Refusal } from "@nexusfall/shared/protocol/refusals";
import {
  MAX_CHAT_LENGTH,
  PHRASES,
  type Speech,
  TALK_RATE,
  type TalkMessages,
} from "@nexusfall/shared/protocol/talk";
import { type Client, ClientState } from "colyseus";
import { z } from "zod";
import type { Person } from "./roster.ts";
import type { Round } from "./round.ts";
import { typedText } from "./typed-text.ts";

export const markFormat = z.strictObject({ x: z.number(), y: z.number() });

export const speechFormat = z
  .strictObject({
    phrase: z.enum(PHRASES).optional(),
    text: typedText(MAX_CHAT_LENGTH).refine(Boolean, "must not be blank").optional(),
  })
  .refine(({ phrase, text }) => !phrase !== !text, "must have either a phrase or a text")
  .transform(({ phrase, text = "" }): Speech => (phrase ? { phrase } : { text }));

/** Passes on players' marks, phrases and typed lines, and keeps none. Each method gives its refusal, if any. */
export class Talk {
  /** When each person last sent some. By person, so that a new connection gets no new allowance. */
  private readonly sentAt = { mark: new WeakMap<Person, number[]>(), say: new WeakMap<Person, number[]>() };

  constructor(
    private readonly state: MatchState,
    private readonly clients: () => readonly Client[],
  ) {}

  say(person: Person, speech: Speech): Refusal | null {
    if ("text" in speech && !this.state.private) return "notPrivate";
    const refusal = this.admit("say", person);
    if (!refusal) tell(this.clients(), "say", { ...speech, from: person.sessionId });
    return refusal;
  }

  mark(person: Person, place: Vec, round: Round): Refusal | null {
    const refusal = this.admit("mark", person);
    if (refusal) return refusal;
    const { players, running } = this.state;
    const { heroes, terrain } = round.world;
    const from = person.sessionId;
    const marker = heroes[players.get(from)?.heroId as number];
    const allies = this.clients().filter(
      ({ sessionId }) => heroes[players.get(sessionId)?.heroId ?? -1]?.team === marker.team,
    );
    const at = clampToArena(terrain, place);
    tell(allies, "mark", { from, ...at });
    const steered = [...players.values()].filter(({ connected }) => connected).map(({ heroId }) => heroId);
    const heroIds = running ? round.callBots(marker, at, new Set(steered)) : [];
    if (heroIds.length > 0) tell(allies, "answer", { from, heroIds });
    return null;
  }

  /** Spectators have no names, so nobody could mute or remove one who spoke. */
  private admit(type: "mark" | "say", person: Person): Refusal | null {
    if (!this.state.players.has(person.sessionId)) return "notSeated";
    const now = performance.now() / 1000;
    const recent = this.sentAt[type].get(person)?.filter((at) => now - at < TALK_RATE.seconds) ?? [];
    if (recent.length >= TALK_RATE.messages) return "tooFast";
    this.sentAt[type].set(person, [...recent, now]);
    return null;
  }
}

function tell<Type extends keyof TalkMessages>(
  clients: readonly Client[],
  type: Type,
  message: TalkMessages[Type],
): void {
  // A speaker who has only just joined is in no patch yet. A listener who is still joining gets the whole state first.
  for (const client of clients)
    client.send(type, message, { afterNextPatch: client.state === ClientState.JOINED });
}
