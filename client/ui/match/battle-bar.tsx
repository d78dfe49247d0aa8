import "./battle-bar.css";
import { BOSS_PHASES } from "@nexusfall/shared/content/boss";
import { BOSS_KINDS } from "@nexusfall/shared/content/bosses/kinds";
import { BLUE, RED, type Team } from "@nexusfall/shared/content/teams";
import type { JSX } from "preact";
import { polled } from "../polled.ts";
import { formatClock, formatCount } from "../text/format.ts";
import { text } from "../text/text.ts";
import { Icon } from "../widgets/icon.tsx";
import { Meter } from "../widgets/meter.tsx";
import type { MatchView } from "./seats.ts";

/** The state of the battle at a glance: both nexuses and armies, the clock and the boss. */
export function BattleBar({ link }: { link: MatchView }): JSX.Element {
  const suddenDeath = polled(() => link.state.suddenDeath);
  return (
    <div class="battle-bar" data-fades>
      <Side link={link} team={BLUE} />
      <time data-sudden-death={suddenDeath || undefined}>{polled(() => formatClock(link.state.time))}</time>
      <Side link={link} team={RED} />
      <BossLine link={link} />
      {suddenDeath && <p class="countdown urgent">{text.suddenDeath}</p>}
    </div>
  );
}

function Side({ link, team }: { link: MatchView; team: Team }): JSX.Element {
  // A siege's red nexus cannot be hurt, so the horde has its place.
  const isHorde = link.state.mode === "siege" && team === RED;
  const shielded = polled(() => link.state.nexuses[team].shielded) && !isHorde;
  const share = polled(() => (isHorde ? hordeShare(link.state) : link.state.nexuses[team].health));
  const wave = polled(() => (isHorde ? link.state.wave : 0));
  const bonus = polled(() => (link.state.might[team] ?? 100) - 100);
  return (
    <div
      class="side"
      data-team={team}
      data-horde={isHorde || undefined}
      data-shielded={shielded || undefined}
    >
      <Meter label={isHorde ? text.siege.wave(wave) : text.nexus(text.teams[team])} share={share} />
      <p>
        <span class="caption">
          <Icon name={isHorde ? "siege" : "nexus"} />
          {isHorde ? text.siege.wave(wave) : shielded ? text.shielded : text.teams[team]}
        </span>
        <span class="army">
          {bonus > 0 && <span class="might">+{bonus}%</span>}
          <Icon name="swords" />
          {formatCount(polled(() => link.state.armies[team] ?? 0))}
        </span>
      </p>
    </div>
  );
}

/** The horde's part of all the units alive. */
function hordeShare({ armies }: MatchView["state"]): number {
  return armies[RED] / (armies[BLUE] + armies[RED]) || 0;
}

function BossLine({ link }: { link: MatchView }): JSX.Element | null {
  const health = polled(() => link.state.boss?.health ?? 0);
  const secondsToBoss = polled(() => Math.max(0, Math.ceil(link.state.bossWakesAt - link.state.time)));
  const name = polled(() => BOSS_KINDS[link.state.boss?.kind ?? 0].name);
  if (health > 0) {
    return (
      <div class="boss-bar" data-stage={polled(() => link.state.boss?.stage ?? 0)}>
        <span class="caption">{text.bosses[name][0]}</span>
        <Meter label={text.boss} share={health} />
        <Weakness link={link} />
      </div>
    );
  }
  if (secondsToBoss === 0) return null;
  return (
    <p class="countdown">
      <Icon name="boss" />
      {text.bossIn(formatClock(secondsToBoss))}
    </p>
  );
}

/** What the boss's wounds are multiplied by just now. */
function Weakness({ link }: { link: MatchView }): JSX.Element | null {
  const isOpen = polled(() => BOSS_PHASES[link.state.boss?.phase ?? 0] === "stunned");
  const exposure = polled(() => (link.state.boss?.exposure ?? 100) - 100);
  if (isOpen)
    return (
      <b class="weakness" data-open>
        {text.bossOpen}
      </b>
    );
  if (exposure === 0) return null;
  return (
    <b class="weakness" data-armoured={exposure < 0 || undefined} title={text.exposureNote}>
      {text.exposure(`${exposure > 0 ? "+" : "−"}${Math.abs(exposure)}%`)}
    </b>
  );
}
