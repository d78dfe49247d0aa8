import type { JSX } from "preact";
import { polled } from "../polled.ts";
import { text } from "../text/text.ts";
import { IconButton } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";
import type { Match } from "./match.ts";

const SLOW_PING_MS = 180;

/** A button that took the focus would be pressed again by every dash. */
function declineFocus(event: MouseEvent): void {
  event.preventDefault();
}

export function MenuButton({ match: { panels } }: { match: Match }): JSX.Element {
  return (
    <IconButton
      icon="menu"
      label={text.menu}
      onMouseDown={declineFocus}
      onClick={() => panels.toggleMenu()}
    />
  );
}

export function Toolbar({ match }: { match: Match }): JSX.Element {
  const { link, panels } = match;
  const pingMs = polled(() => Math.round(link.stats.pingMs));
  const spectators = polled(() => link.state.spectators);
  return (
    <div class="row toolbar">
      <MenuButton match={match} />
      {!panels.isUpright.value && (
        <IconButton
          icon="scoreboard"
          label={text.scoreboard}
          aria-pressed={panels.scoreboard}
          onMouseDown={declineFocus}
          onClick={() => panels.toggleScoreboard()}
        />
      )}
      {polled(() => match.hero !== null) && !panels.isUpright.value && (
        <IconButton
          icon="talk"
          label={text.actions.phrases}
          aria-pressed={match.talkControls.showing.value === "wheel"}
          onMouseDown={declineFocus}
          // A thumb that is steering gives no click.
          onPointerDown={() => match.talkControls.toggleWheel()}
          tabIndex={-1}
        />
      )}
      <div class="facts">
        <span class="ping" data-slow={pingMs > SLOW_PING_MS || undefined}>
          {pingMs} ms
        </span>
        {spectators > 0 && (
          <span role="img" aria-label={text.watching(spectators)}>
            <Icon name="eye" />
            {spectators}
          </span>
        )}
      </div>
    </div>
  );
}
