import "./build.css";
import { UPGRADES } from "@nexusfall/shared/content/heroes/upgrades";
import type { JSX } from "preact";
import { text } from "../text/text.ts";
import { Glyph } from "../widgets/icon.tsx";

export function UpgradeIcon({ id }: { id: number }): JSX.Element {
  return <Glyph strokes={UPGRADES[id].icon} />;
}

/** A hero's upgrades in the order taken, as icons, or with their names too, each once. */
export function Build({ build, named = false }: { build: Iterable<number>; named?: boolean }): JSX.Element {
  const taken = [...build];
  return (
    <ul class="build" aria-label={text.build} data-named={named || undefined}>
      {(named ? [...new Set(taken)] : taken).map((id, place) => {
        const times = taken.filter((other) => other === id).length;
        const [name, effect] = text.upgrades[UPGRADES[id].name];
        return (
          <li key={place} data-family={UPGRADES[id].family} aria-label={name} title={`${name}: ${effect}`}>
            <UpgradeIcon id={id} />
            {named && (times > 1 ? `${name} ×${times}` : name)}
          </li>
        );
      })}
    </ul>
  );
}
