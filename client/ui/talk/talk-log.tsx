import "./talk-log.css";
import type { JSX } from "preact";
import { polled } from "../polled.ts";
import { text } from "../text/text.ts";
import { Icon } from "../widgets/icon.tsx";
import type { Line, Talk } from "./talk.ts";

const RECENT = { lines: 4, ms: 10_000 };
const REFUSAL_MS = 3000;

export function TalkLine({ line: { name, team, words, place } }: { line: Line }): JSX.Element {
  return (
    <p class="talk-line" data-team={team}>
      <bdi class="speaker">{name}</bdi> {place && <Icon name="mark" />}
      <bdi>{words()}</bdi>
    </p>
  );
}

export function TalkRefusal({ talk }: { talk: Talk }): JSX.Element | null {
  const refusal = talk.refusal.value;
  if (!refusal || polled(() => performance.now() > refusal.atMs + REFUSAL_MS)) return null;
  const reasons = {
    tooFast: text.talk.tooFast,
    notPrivate: text.talk.privateOnly,
    serverGone: text.reconnecting,
  };
  return (
    <p class="talk-refusal" role="alert">
      {reasons[refusal.reason]}
    </p>
  );
}

/** What people have said in the last few seconds. Bots speak only over their heads. */
export function RecentTalk({ talk }: { talk: Talk }): JSX.Element {
  const recent = (): Line[] =>
    talk
      .since(RECENT.ms)
      .filter(({ tag }) => tag !== null)
      .slice(-RECENT.lines);
  // To draw again as the oldest line runs out.
  polled(() => recent()[0]);
  return (
    <div class="recent-talk" role="log" aria-label={text.talk.title}>
      {recent().map((line) => (
        <TalkLine key={line.id} line={line} />
      ))}
      <TalkRefusal talk={talk} />
    </div>
  );
}
