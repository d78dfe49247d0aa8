import { DRAIN_SECONDS, LAST_STAND, WARD } from "@nexusfall/shared/content/modes";
import { enemyOf } from "@nexusfall/shared/content/teams";
import type { Nexus } from "../entities.ts";
import type { Clock, WorldParts } from "../state.ts";
import type { Front } from "./front.ts";
import type { Reinforcements } from "./reinforcements.ts";

/** A nexus's part in a match. It takes three breakthroughs to bring one down, not one long assault. */
export class NexusDefence {
  private standsMade = 0;
  private shieldedUntil = 0;
  private fallen = false;

  constructor(
    private readonly nexus: Nexus,
    private readonly reinforcements: Reinforcements,
  ) {}

  /** Nothing shields a nexus from this. */
  drain(world: Clock): void {
    const { nexus } = this;
    nexus.health = Math.max(0, nexus.health - (nexus.maxHealth * world.tickSeconds) / DRAIN_SECONDS);
  }

  step(world: WorldParts<"announce">, front: Front): void {
    const { nexus } = this;
    if (nexus.health === 0) this.fall(world);
    else if (nexus.health <= nexus.maxHealth * (LAST_STAND.marks[this.standsMade] ?? 0))
      this.makeStand(world);
    nexus.shielded = nexus.invulnerable || world.time < this.shieldedUntil;
    nexus.warded = front.farthestLead(enemyOf(nexus.team)) < WARD.liftsAt;
  }

  private makeStand(world: WorldParts<"announce">): void {
    this.standsMade++;
    this.shieldedUntil = world.time + LAST_STAND.shieldSeconds;
    this.reinforcements.sendGarrison(LAST_STAND.garrisonWaves);
    world.announce("nexusInDanger", this.nexus, this.nexus.team);
  }

  private fall(world: WorldParts<"announce">): void {
    if (!this.fallen) world.announce("nexusFell", this.nexus, this.nexus.team);
    this.fallen = true;
  }
}
