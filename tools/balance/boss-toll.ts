import type { World } from "../../server/sim/world.ts";

/** What happened in the ticks in which a boss was awake. */
export interface BossToll {
  bossSeconds: number;
  /** Units of both armies that died, and those of them that the boss killed. */
  unitDeaths: number;
  bossKills: number;
  stuns: number;
}

/** Call `afterTick` after each tick. It adds to `toll`. */
export function watchBossToll(world: World): { toll: BossToll; afterTick(): void } {
  const { alive, generation } = world.units;
  const [wasAlive, lastGeneration] = [alive.slice(), generation.slice()];
  const toll = { bossSeconds: 0, unitDeaths: 0, bossKills: 0, stuns: 0 };
  let counted = 0;
  function afterTick(): void {
    const { boss } = world;
    if (boss) {
      // A slot that has been filled again within the tick has a new generation.
      for (let id = 0; id < alive.length; id++)
        if (wasAlive[id] && (!alive[id] || generation[id] !== lastGeneration[id])) toll.unitDeaths++;
      toll.bossSeconds += world.tickSeconds;
      toll.bossKills += boss.kills - counted;
      toll.stuns += world.events.filter(({ kind }) => kind === "bossStunned").length;
    }
    counted = boss?.kills ?? 0;
    wasAlive.set(alive);
    lastGeneration.set(generation);
  }
  return { toll, afterTick };
}
