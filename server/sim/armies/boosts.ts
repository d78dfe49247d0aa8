import { abilityOf, type Boost } from "@nexusfall/shared/content/heroes/abilities";
import { hasAura } from "@nexusfall/shared/content/heroes/perks";
import { enemyOf } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { clamp } from "@nexusfall/shared/math/scalar";
import { circleAt } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { NONE } from "../../crowd/index.ts";
import { beatSeconds, isBeat } from "../beat.ts";
import type { Hero } from "../entities.ts";
import type { WorldParts } from "../state.ts";

/** Boosts add up, to within these. */
const LIMITS = { minMight: -0.5, maxMight: 1.4, maxArmour: 0.7 };
/** What a unit's speed is multiplied by when a banner calls it, and in a retinue. */
const PACE = { banner: 1.35, retinue: 1.5 };
const FOLLOWING: Boost = { might: 0.1, armour: 0.05 };
const NO_BOOST: Boost = { might: 0, armour: 0 };

/** What heroes do for the units round them: banners, shields, lines and auras. It is worked out afresh each beat. */
export class Boosts {
  private boosted: number[] = [];

  constructor(private readonly world: WorldParts<"heroes" | "units" | "crowd">) {}

  step(): void {
    const { world } = this;
    const { units } = world;
    if (!isBeat(world)) return;
    for (const id of this.boosted) {
      units.might[id] = 0;
      units.armour[id] = 0;
      units.setPace(id, 1);
    }
    this.boosted = [];
    for (const hero of world.heroes) {
      this.boostByAbilities(hero);
      if (hero.health > 0 && hasAura(hero.perks)) this.boostByAura(hero);
    }
    // Only once all are in, or the order of the heroes would count.
    for (const id of this.boosted) {
      units.might[id] = clamp(units.might[id], LIMITS.minMight, LIMITS.maxMight);
      units.armour[id] = Math.min(units.armour[id], LIMITS.maxArmour);
    }
  }

  private boostByAbilities(hero: Hero): void {
    const { banner, retinue, team } = hero;
    const planted = abilityOf(hero, "banner");
    if (banner && planted) {
      this.boost(this.unitsNear(banner, banner.radius, team), NO_BOOST, PACE.banner);
      this.boost(this.unitsNear(banner, planted.zone, team), planted);
    }
    const shield = abilityOf(hero, "shield");
    if (shield && hero.shieldLeft > 0) this.boost(this.unitsNear(hero, shield.zone, team), shield);
    const members = retinue.members.filter((id) => this.world.units.leader[id] === hero.id);
    this.boost(members, (retinue.line && abilityOf(hero, "line")) ?? FOLLOWING, PACE.retinue);
  }

  private boostByAura(hero: Hero): void {
    const { units } = this.world;
    const { auraRadius, mending, dread } = hero.perks;
    const allies = this.unitsNear(hero, auraRadius, hero.team);
    this.boost(allies, hero.perks);
    const healing = mending * beatSeconds(this.world);
    for (const id of allies)
      units.health[id] = Math.min(units.health[id] + healing, UNIT_KINDS[units.kind[id]].health);
    if (dread > 0)
      this.boost(this.unitsNear(hero, auraRadius, enemyOf(hero.team)), { might: -dread, armour: 0 });
  }

  private unitsNear(centre: Vec, radius: number, team: number): number[] {
    return this.world.crowd.agentsIn(circleAt(centre, radius), team);
  }

  private boost(ids: readonly number[], { might, armour }: Boost, pace?: number): void {
    const { units } = this.world;
    for (const id of ids) {
      units.might[id] += might;
      units.armour[id] += armour;
      if (pace) units.setPace(id, units.leader[id] === NONE ? pace : PACE.retinue);
      this.boosted.push(id);
    }
  }
}
