import "./offer.css";
import { UPGRADES } from "@nexusfall/shared/content/heroes/upgrades";
import type { JSX } from "preact";
import { device } from "../../input/device.ts";
import { KEY_CHOICES } from "../../input/keyboard.ts";
import { polled } from "../polled.ts";
import { text } from "../text/text.ts";
import { Button } from "../widgets/button.tsx";
import { keyLabel } from "../widgets/key-cap.tsx";
import { UpgradeIcon } from "./build.tsx";
import type { Match } from "./match.ts";

/** In pixels. A column of cards would cover half of a screen this short. */
const SHORT_SCREEN = 480;
const PAD_CAPS = ["←", "↑", "→"];

/** The three upgrades on offer. The fight goes on, and they wait. */
export function Offer({ match }: { match: Match }): JSX.Element | null {
  const key = polled(() => match.hero?.offer.join() ?? "");
  const picks = polled(() => (match.hero ? match.hero.level - match.hero.build.length : 0));
  const isRow = polled(() => device.value === "touch" || innerHeight < SHORT_SCREEN);
  if (!key || !polled(() => match.link.state.running)) return null;
  // A thumb that is steering gives no click, and a button that took the focus would be pressed again by every dash.
  const press = (choice: number) => (event: PointerEvent) => {
    event.preventDefault();
    if (event.button === 0) match.pick(choice);
  };
  return (
    <section
      key={key}
      class="offer"
      data-row={isRow || undefined}
      aria-label={text.chooseUpgrade(picks)}
      data-fades
    >
      <h3 class="caption">{text.chooseUpgrade(picks)}</h3>
      {key
        .split(",")
        .map(Number)
        .map((id, choice) => {
          const [name, effect] = text.upgrades[UPGRADES[id].name];
          return (
            <Button
              key={id}
              data-family={UPGRADES[id].family}
              tabIndex={-1}
              onPointerDown={press(choice)}
              onMouseDown={(event) => event.preventDefault()}
            >
              {device.value !== "touch" && (
                <kbd>{device.value === "gamepad" ? PAD_CAPS[choice] : keyLabel(KEY_CHOICES[choice])}</kbd>
              )}
              <UpgradeIcon id={id} />
              <b>{name}</b>
              <small>{effect}</small>
            </Button>
          );
        })}
    </section>
  );
}
