import { DRAIN_SECONDS, LAST_STAND } from "@nexusfall/shared/content/modes";
import type { Nexus } from "../entities.ts";
import type { World } from "../world.ts";
import type { Army } from "./army.ts";

/** A nexus's part in a match. It takes three breakthroughs to bring one down, not one long siege. */
export class Stronghold {
  private standsMade = 0;
  private shieldedUntil = 0;
  private fallen = false;

  constructor(
    private readonly nexus: Nexus,
    private readonly army: Army,
  ) {}

  /** Nothing shields a nexus from this. */
  drain(world: World): void {
    const { nexus } = this;
    nexus.health = Math.max(0, nexus.health - (nexus.maxHealth * world.tickSeconds) / DRAIN_SECONDS);
  }

  step(world: World): void {
    const { nexus } = this;
    if (nexus.health === 0) this.fall(world);
    else if (nexus.health <= nexus.maxHealth * (LAST_STAND.marks[this.standsMade] ?? 0))
      this.makeStand(world);
    nexus.shielded = world.time < this.shieldedUntil;
  }

  private makeStand(world: World): void {
    this.standsMade++;
    this.shieldedUntil = world.time + LAST_STAND.shieldSeconds;
    this.army.sendGarrison(LAST_STAND.garrisonWaves);
    world.announce("nexusInDanger", this.nexus, this.nexus.team);
  }

  private fall(world: World): void {
    if (!this.fallen) world.announce("nexusFell", this.nexus, this.nexus.team);
    this.fallen = true;
  }
}
