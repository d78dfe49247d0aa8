import type { Combatant } from "../entities.ts";

/** Takes health from a hero, a nexus or the boss, and says how much. Later passes notice a death. */
export function hurt(victim: Combatant, damage: number): number {
  if (victim.invulnerable || victim.shielded) return 0;
  const taken = Math.min(damage, victim.health);
  victim.health -= taken;
  return taken;
}

export function healthShare({ health, maxHealth }: Combatant): number {
  return health / maxHealth;
}
