import { BOSS_KINDS } from "@nexusfall/shared/content/bosses/kinds";
import type { HazardKind } from "@nexusfall/shared/content/hazard-kind";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import type { Loadout } from "@nexusfall/shared/content/heroes/hero-class";
import { loadoutOf } from "@nexusfall/shared/content/heroes/loadout";
import { MISSILES, type Missile } from "@nexusfall/shared/content/heroes/missiles";
import { PROP_KINDS } from "@nexusfall/shared/content/props";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import { RecordingError } from "@nexusfall/shared/recording/fault";
import { type Figures, overlay } from "@nexusfall/shared/recording/figures";
import type { Header } from "@nexusfall/shared/recording/header";
import type { Rules } from "../net/rules.ts";

/** The id that this version has for something that cannot be drawn without its art. */
export function idOf(names: readonly string[], name: string): number {
  const id = names.indexOf(name);
  if (id < 0) throw new RecordingError("newer", `it has a ${JSON.stringify(name)}`);
  return id;
}

/** This version's kinds, in its order, each with the figures that it had in the recording. */
function asRecorded<Kind extends { name: string }>(
  kinds: readonly Kind[],
  recorded: { name: string }[],
): Kind[] {
  return kinds.map((kind) => overlay(kind, recorded.find(({ name }) => name === kind.name) ?? {}));
}

/** The rules in a recording's header, under this version's ids. */
export class RecordedRules implements Rules {
  readonly units: Rules["units"];
  readonly stoneSeconds: number;
  readonly props: Rules["props"];
  readonly bosses: Rules["bosses"];
  /** In the recording's own order. They lack their damage, which only a server reads. */
  readonly hazards: HazardKind[];
  private readonly missiles: Map<string, Missile>;
  private readonly classes: Loadout[];
  private readonly heroes = new WeakMap<HeroState, Loadout>();
  private readonly loadouts = new WeakMap<Figures, Loadout[]>();

  constructor({ rules }: Header) {
    this.units = asRecorded(UNIT_KINDS, rules.units);
    this.stoneSeconds = rules.stoneSeconds;
    this.props = asRecorded(PROP_KINDS, rules.props);
    this.bosses = asRecorded(BOSS_KINDS, rules.bosses);
    this.hazards = rules.hazards as unknown as HazardKind[];
    this.missiles = new Map(
      Object.entries(MISSILES).map(([name, missile]) => [name, overlay(missile, rules.missiles[name] ?? {})]),
    );
    this.classes = CLASS_NAMES.map((name, id) => overlay(loadoutOf(id), rules.classes[name] ?? {}));
  }

  missile(name: string): Missile | undefined {
    return this.missiles.get(name);
  }

  /** `figures` are those in which the hero differs from its class. */
  loadoutOf(classId: number, figures: Figures): Loadout {
    const known = this.loadouts.get(figures) ?? [];
    this.loadouts.set(figures, known);
    known[classId] ??= overlay(this.classes[classId], figures);
    return known[classId];
  }

  equip(hero: HeroState, figures: Figures): HeroState {
    this.heroes.set(hero, this.loadoutOf(hero.classId, figures));
    return hero;
  }

  loadoutIn(hero: HeroState): Loadout {
    return this.heroes.get(hero) as Loadout;
  }
}
