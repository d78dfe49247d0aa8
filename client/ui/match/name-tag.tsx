import "./name-tag.css";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import type { JSX } from "preact";
import { text } from "../text/text.ts";
import { ClassIcon, Icon } from "../widgets/icon.tsx";
import type { Seat } from "./seats.ts";

export function NameTag({ seat: { name, hero, player, isSelf } }: { seat: Seat }): JSX.Element {
  const role = isSelf ? text.you : !player ? text.bot : !player.connected && text.away;
  const className = CLASS_NAMES[hero.classId];
  return (
    <span
      class="name-tag"
      data-team={hero.team}
      data-self={isSelf || undefined}
      data-bot={!player || undefined}
    >
      <span
        class="class"
        role="img"
        aria-label={text.classes[className][0]}
        title={text.classes[className][0]}
      >
        <ClassIcon name={className} />
      </span>
      <bdi class="name">{name}</bdi>
      {role && <small>{role}</small>}
      {player?.wantsSwap && (
        <span class="wants-swap" role="img" aria-label={text.wantsSwap} title={text.wantsSwap}>
          <Icon name="swap" />
        </span>
      )}
    </span>
  );
}
