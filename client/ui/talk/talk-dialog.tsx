import "./talk-dialog.css";
import { PHRASES } from "@nexusfall/shared/protocol/talk";
import type { JSX, TargetedMouseEvent } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Minimap } from "../../render/minimap.ts";
import { everyFrame } from "../frames.ts";
import type { Match } from "../match/match.ts";
import { NameTag } from "../match/name-tag.tsx";
import { type Seat, seatsOf } from "../match/seats.ts";
import { polled } from "../polled.ts";
import { isolate } from "../text/format.ts";
import { text } from "../text/text.ts";
import { Button, IconButton } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { ChatField } from "./chat-field.tsx";
import type { Talk } from "./talk.ts";
import { TalkLine, TalkRefusal } from "./talk-log.tsx";

const MAP_SQUARES = Array.from({ length: 9 }, (_, square) => square);
/** A log that is scrolled to within this many pixels of its end follows new lines. */
const FOLLOW_PIXELS = 8;

export function TalkButton({ match: { panels } }: { match: Match }): JSX.Element {
  return <IconButton icon="talk" label={text.talk.title} onClick={() => (panels.talk.value = true)} />;
}

/** All that has been said, every way to answer, and the players to mute or remove. */
export function TalkDialog({ match }: { match: Match }): JSX.Element {
  const { talk, link, panels } = match;
  const isSeated = polled(() => link.heroId !== null);
  return (
    <Dialog class="talk-dialog" title={text.talk.title} onClose={() => (panels.talk.value = false)}>
      <div class="halves">
        <div class="stack">
          <History talk={talk} />
          {isSeated && link.state.private ? (
            <ChatField talk={talk} />
          ) : (
            <p class="note">{isSeated ? text.talk.privateOnly : text.endings.notSeated}</p>
          )}
          {isSeated && (
            <fieldset class="choice phrases" aria-label={text.actions.phrases}>
              {PHRASES.map((phrase) => (
                <Button key={phrase} onClick={() => talk.say({ phrase })}>
                  {text.phrases[phrase]}
                </Button>
              ))}
            </fieldset>
          )}
        </div>
        <div class="stack">
          {isSeated && <MarkMap match={match} />}
          <People match={match} />
        </div>
      </div>
    </Dialog>
  );
}

function History({ talk }: { talk: Talk }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = log.current ?? {};
  const follows = scrollHeight - scrollTop - clientHeight < FOLLOW_PIXELS;
  useLayoutEffect(() => {
    if (follows) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  return (
    <div class="history">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it */}
      <div ref={log} role="log" aria-label={text.talk.title} tabIndex={0}>
        {talk.lines.value.map((line) => line.tag !== null && <TalkLine key={line.id} line={line} />)}
      </div>
      <TalkRefusal talk={talk} />
    </div>
  );
}

/** A pointer marks the very place. Keys and a gamepad choose one of nine squares. */
function MarkMap({ match }: { match: Match }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const minimap = new Minimap(canvas.current as HTMLCanvasElement);
    const shown = new AbortController();
    everyFrame(shown.signal, () => minimap.draw(match.scene, match.camera.view, match.talk.marks));
    return () => shown.abort();
  }, [match]);
  const mark = ({ currentTarget, detail, clientX, clientY }: TargetedMouseEvent<HTMLButtonElement>): void => {
    const square = currentTarget.getBoundingClientRect();
    const map = (canvas.current as HTMLCanvasElement).getBoundingClientRect();
    const [x, y] =
      detail > 0 ? [clientX, clientY] : [square.x + square.width / 2, square.y + square.height / 2];
    const { width, height } = match.scene.terrain;
    match.talk.mark({ x: (width * (x - map.x)) / map.width, y: (height * (y - map.y)) / map.height });
  };
  return (
    <div class="mark-map">
      <canvas ref={canvas} />
      {MAP_SQUARES.map((square) => (
        <Button
          key={square}
          aria-label={text.talk.markSquare(square + 1)}
          title={text.actions.mark}
          onClick={mark}
        />
      ))}
    </div>
  );
}

function People({ match }: { match: Match }): JSX.Element {
  const others = polled(() => seatsOf(match.link)).filter(({ player, isSelf }) => player && !isSelf);
  if (others.length === 0) return <p class="note">{text.talk.alone}</p>;
  return (
    <ul class="people">
      {others.map((seat) => (
        <Person key={seat.player?.tag} match={match} seat={seat} />
      ))}
    </ul>
  );
}

function Person({ match: { link, talk }, seat }: { match: Match; seat: Seat }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const tag = seat.player?.tag ?? 0;
  const name = isolate(seat.name);
  const remove = ({ detail: clicksInARow }: MouseEvent): void => {
    const [sessionId] = [...link.state.players].find(([, player]) => player.tag === tag) ?? [];
    if (isAsking && sessionId && clicksInARow < 2) link.send("remove", { sessionId });
    setAsking(true);
  };
  return (
    <li class="row">
      <NameTag seat={seat} />
      <IconButton
        icon="mute"
        label={text.talk.mute(name)}
        aria-pressed={talk.muted.value.includes(tag)}
        onClick={() => talk.toggleMute(tag)}
      />
      {link.state.private && link.state.leader === link.sessionId && (
        <Button
          class={isAsking ? "danger" : "square"}
          icon={isAsking ? undefined : "remove"}
          aria-label={isAsking ? undefined : text.talk.remove(name)}
          title={text.talk.remove(name)}
          onClick={remove}
          onBlur={() => setAsking(false)}
        >
          {isAsking && text.talk.confirmRemove}
        </Button>
      )}
    </li>
  );
}
