import type { World } from "../world.ts";

/** A dead boss leaves the world, and its bullets go with it. */
export function noticeBossFall(world: World): void {
  if (!world.boss || world.boss.health > 0) return;
  world.announce("bossFell", world.boss, world.bossSlayer?.team, world.bossSlayer?.id);
  world.boss = null;
  world.bossSlayer = null;
  world.volleys = [];
}
