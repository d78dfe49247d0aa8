import "./build.css";
import { UPGRADES } from "@nexusfall/shared/content/heroes/upgrades";
import type { JSX } from "preact";
import { text } from "../text/text.ts";
import { Glyph } from "../widgets/icon.tsx";
import { UPGRADE_ICONS } from "./upgrade-icons.ts";

export function UpgradeIcon({ id }: { id: number }): JSX.Element {
  return <Glyph strokes={UPGRADE_ICONS[UPGRADES[id].name]} />;
}

/** A hero's upgrades in the order taken, as icons, or with their names too. */
export function Build({ build, named = false }: { build: Iterable<number>; named?: boolean }): JSX.Element {
  return (
    <ul class="build" aria-label={text.build} data-named={named || undefined}>
      {[...build].map((id, place) => {
        const [name, effect] = text.upgrades[UPGRADES[id].name];
        return (
          <li key={place} data-family={UPGRADES[id].family} aria-label={name} title={`${name}: ${effect}`}>
            <UpgradeIcon id={id} />
            {named && name}
          </li>
        );
      })}
    </ul>
  );
}
