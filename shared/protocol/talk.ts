import type { Vec } from "../math/vec.ts";

/** Clockwise round the wheel, from the top. Each is sent by its name, and shown in its reader's language. */
export const PHRASES = [
  "attack",
  "boss",
  "coming",
  "wellPlayed",
  "defend",
  "thanks",
  "help",
  "hello",
] as const;
export type Phrase = (typeof PHRASES)[number];

export const MAX_CHAT_LENGTH = 200;

/** A player may send this many marks in any so many seconds, and as many phrases and lines. */
export const TALK_RATE = { messages: 5, seconds: 8 } as const;

export type Speech = { phrase: Phrase } | { text: string };

/** What players hear of each other. `from` is a session id. */
export interface TalkMessages {
  mark: Vec & { from: string };
  say: Speech & { from: string };
  /** The heroes whose bots have set out for the mark that `from` made. */
  answer: { from: string; heroIds: number[] };
}
