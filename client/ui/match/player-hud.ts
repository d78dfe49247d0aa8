import { loadoutOf } from "@nexusfall/shared/content/heroes/classes";
import "./player-hud.css";
import { device } from "../../input/device.ts";
import { ABILITIES, type Ability } from "../../input/touch.ts";
import { keyCap } from "../controls-table.ts";
import { el } from "../dom.ts";
import { icon } from "../icons.ts";
import { keyed, when } from "../live.ts";
import { text } from "../text/text.ts";
import { meter } from "../widgets.ts";
import type { Lesson } from "./coach.ts";
import type { Match } from "./match.ts";

const LOW_HEALTH = 0.3;

/** From 0, just used, to 1, ready. */
const READINESS: Record<Ability, (match: Match) => number> = {
  dash: ({ scene: { self } }) => (self ? 1 - self.dashCooldown / self.abilities.dash.cooldown : 1),
  banner: ({ hero }) => (hero ? 1 - hero.skillCooldown / loadoutOf(hero).abilities.skill.cooldown : 1),
  summon: ({ hero }) => (hero ? Math.min(1, hero.energy / loadoutOf(hero).abilities.ultimate.cost) : 0),
};

function abilityButton(match: Match, ability: Ability): HTMLElement {
  const percent = (): number => Math.floor(READINESS[ability](match) * 100);
  const tap = (event: PointerEvent): void => {
    event.preventDefault();
    match.controls.touch.tap(ability);
  };
  return el(
    `button.ability.${ability}`,
    { "aria-label": text.actions[ability], tabindex: -1, onpointerdown: tap },
    {
      "--percent": percent,
      "data-ready": () => percent() === 100,
      "data-taught": () => match.coach.lesson === ability,
    },
    icon(ability),
    keyed(
      () => device,
      (used) => (used === "touch" ? null : keyCap(ability, used)),
    ),
  );
}

function hint(match: Match, lesson: Lesson): HTMLElement {
  return el(
    "p.hint",
    { "data-lesson": lesson, "data-followed": () => match.coach.followed },
    keyed(
      () => device,
      (used) => keyCap(lesson === "dodge" ? "dash" : lesson, used),
    ),
    text.hints[lesson],
  );
}

export function playerHud(match: Match): Node[] {
  const health = (): number => match.hero?.health ?? 0;
  const { touch } = match.controls;
  return [
    touch.move.element,
    touch.aim.element,
    el(
      "div.hero-bar",
      el(
        "div",
        { role: "status" },
        keyed(
          () => match.coach.lesson,
          (lesson) => lesson && hint(match, lesson),
        ),
      ),
      el("div.abilities", ...ABILITIES.map((ability) => abilityButton(match, ability))),
      el(
        "div.health",
        { "data-low": () => health() < LOW_HEALTH },
        meter(text.health, health),
        el("b", () => Math.ceil(health() * (match.scene.self?.stats.health ?? 0))),
      ),
    ),
    when(
      () => health() === 0 && match.state.running,
      () =>
        el(
          "div.fallen.centred",
          el("h2", text.fallen),
          el("p", () => text.backIn(match.hero?.respawnIn ?? 0)),
        ),
    ),
  ];
}
