import "./viewer-hud.css";
import { NOBODY } from "@nexusfall/shared/content/events";
import type { JSX } from "preact";
import { BattleBar } from "../ui/match/battle-bar.tsx";
import { Headline, NewsFeed } from "../ui/match/news-feed.tsx";
import { Scoreboard } from "../ui/match/scoreboard.tsx";
import { useMinimap } from "../ui/match/use-minimap.ts";
import { polled } from "../ui/polled.ts";
import { goTo } from "../ui/routes.ts";
import { SettingsDialog } from "../ui/settings/settings-dialog.tsx";
import { text } from "../ui/text/text.ts";
import { Button, IconButton } from "../ui/widgets/button.tsx";
import type { Replay } from "./replay.ts";
import { ReplayBar } from "./replay-bar.tsx";
import { verdictOf } from "./verdict.ts";
import type { Viewer } from "./viewer.ts";
import { words } from "./words.ts";

/** Everything that lies over a replay's canvas. A follower came for a match, and not for a replay. */
export function ViewerHud({ viewer, isFollower }: { viewer: Viewer; isFollower: boolean }): JSX.Element {
  const { shown: replay, news, showsScoreboard, showsSettings } = viewer;
  const notice = news.notice.value;
  const { attach, look } = useMinimap(viewer);
  return (
    <div class="hud viewer" key={replay.source.index.header.id}>
      <div class="corner">
        <div class="row toolbar">
          <IconButton icon="back" label={text.goBack} onClick={() => goTo(isFollower ? "/" : "/replay")} />
          <IconButton
            icon="scoreboard"
            label={text.scoreboard}
            aria-pressed={showsScoreboard.value}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => viewer.toggleScoreboard()}
          />
          <IconButton
            icon="sliders"
            label={text.settings.title}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => {
              showsSettings.value = true;
            }}
          />
        </div>
        <NewsFeed news={news} />
      </div>
      <BattleBar link={replay} />
      <canvas class="minimap" ref={attach} onPointerDown={look} onPointerMove={look} />
      {polled(() => replay.isAtEnd) ? (
        <Verdict replay={replay} isFollower={isFollower} />
      ) : (
        <Headline news={news} />
      )}
      {showsScoreboard.value && (
        <section class="panel standings">
          <Scoreboard link={replay} />
        </section>
      )}
      <div class="notices">
        {notice && (
          <p class="notice" role="alert">
            {notice.words()}
          </p>
        )}
      </div>
      <ReplayBar remote={viewer.remote.value}>
        {polled(() => replay.isLive && replay.source.isRunning) && <p class="hint">{words().behind}</p>}
      </ReplayBar>
      {showsSettings.value && (
        <SettingsDialog
          onClose={() => {
            showsSettings.value = false;
          }}
        />
      )}
    </div>
  );
}

function Verdict({ replay, isFollower }: { replay: Replay; isFollower: boolean }): JSX.Element {
  const { header, ending } = replay.source.index;
  const winner = ending?.winner ?? NOBODY;
  return (
    <div class="ending stack centred" data-team={header.mode === "siege" ? NOBODY : winner} role="status">
      <h2>{verdictOf(header.mode, winner, replay.lastTick / replay.tickRate)}</h2>
      {isFollower && <p class="note">{words().nextRound}</p>}
      <Button icon="restart" onClick={() => replay.togglePause()}>
        {words().watchAgain}
      </Button>
    </div>
  );
}
