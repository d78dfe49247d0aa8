import type { JSX } from "preact";
import { polled } from "../polled.ts";
import { BattleTalk } from "../talk/battle-talk.tsx";
import { TalkDialog } from "../talk/talk-dialog.tsx";
import { RecentTalk } from "../talk/talk-log.tsx";
import { text } from "../text/text.ts";
import { Icon } from "../widgets/icon.tsx";
import { BattleBar } from "./battle-bar.tsx";
import { GameMenu } from "./game-menu.tsx";
import type { Match } from "./match.ts";
import { MinimapCanvas } from "./minimap-canvas.tsx";
import { Headline, NewsFeed } from "./news-feed.tsx";
import { Notices } from "./notices.tsx";
import { PlayerHud } from "./player-hud.tsx";
import { Results } from "./results.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { SpectatorHud } from "./spectator-hud.tsx";
import { StatsPanel } from "./stats-panel.tsx";
import { Toolbar } from "./toolbar.tsx";
import { WaitingRoom } from "./waiting-room.tsx";

const SCREENS = { waitingRoom: WaitingRoom, battle: Battle, results: Results };

/** Everything that lies over the canvas. */
export function Hud({ match }: { match: Match }): JSX.Element {
  const { screen, stats, menu, talk } = match.panels;
  const Screen = SCREENS[screen.value];
  const inBattle = screen.value === "battle";
  return (
    <div class="hud">
      <div class="corner" data-fades>
        {inBattle && <Toolbar match={match} />}
        {stats.value && <StatsPanel match={match} />}
        {inBattle && <RecentTalk talk={match.talk} />}
        {inBattle && <NewsFeed news={match.news} />}
      </div>
      <Screen match={match} />
      {menu.value && <GameMenu match={match} />}
      {talk.value && <TalkDialog match={match} />}
    </div>
  );
}

function Battle({ match }: { match: Match }): JSX.Element {
  const { panels } = match;
  const shown = polled(() => match.shown);
  return (
    <>
      <BattleTalk match={match} />
      <BattleBar link={shown} />
      <MinimapCanvas match={match} />
      <Headline news={match.news} />
      {polled(() => match.hero !== null) ? <PlayerHud match={match} /> : <SpectatorHud match={match} />}
      {panels.scoreboard && (
        <section class="panel standings" data-fades>
          <Scoreboard link={shown} />
        </section>
      )}
      {panels.isUpright.value && (
        <div class="status-screen centred turn-phone">
          <Icon name="phone" />
          <h2>{text.turnPhone}</h2>
        </div>
      )}
      {!panels.menu.value && <Notices match={match} offersLeave />}
    </>
  );
}
