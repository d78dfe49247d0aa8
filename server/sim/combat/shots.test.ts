import { DRAGON_BARRAGES } from "@nexusfall/shared/content/bosses/dragon";
import { NOBODY } from "@nexusfall/shared/content/events";
import { REWARDS } from "@nexusfall/shared/content/hero";
import { RANGER } from "@nexusfall/shared/content/heroes/ranger";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import { UNIT_KINDS } from "@nexusfall/shared/content/units";
import { angleOf, RIGHT, subtract } from "@nexusfall/shared/math/vec";
import { NO_TRAVEL } from "@nexusfall/shared/motion/hazards";
import { shotPosition } from "@nexusfall/shared/motion/shots";
import { describe, expect, it } from "vitest";
import { createBoss } from "../bosses/boss.ts";
import { launchHazard } from "../bosses/pattern.ts";
import { addHero } from "../heroes/hero.ts";
import { command, field, press, run, standingUnit } from "../testing/field.ts";

const SHOT = RANGER.abilities.weapon;

/** Fires once, waits for the burst, and says where it was. */
function shoot(world, hero, input = {}) {
  press(world, hero, { fire: true, ...input });
  const shot = world.shots.at(-1);
  run(world, 0.7, () => command(world, hero, {}));
  return shotPosition(shot, shot.endTime);
}

describe("a shot", () => {
  it("flies its range, and a held trigger fires at the stated rate", () => {
    const { world, hero } = field();
    expect(shoot(world, hero).x).toBeCloseTo(20 + SHOT.range);
    const fired = new Set();
    run(world, 4, () => {
      for (const { id } of world.shots) fired.add(id);
      return command(world, hero, { fire: true });
    });
    expect(fired.size).toBe(4 / SHOT.cooldown);
  });

  it.each([20.1, 25])("is listed for one tick after it bursts on a rival at %f", (x) => {
    const { world, hero } = field();
    const rival = addHero(world, { team: RED, x, y: 20 });
    press(world, hero, { fire: true });
    while (rival.health === RANGER.stats.health && world.time < 1) world.step();
    expect(world.shots[0].endTime).toBeLessThanOrEqual(world.time);
    world.step();
    expect(world.shots).toHaveLength(1);
    world.step();
    expect(world.shots).toHaveLength(0);
    expect(rival.health).toBe(RANGER.stats.health - SHOT.damage.heroes);
  });

  it("stops at a thin wall", () => {
    const { world, hero } = field({ walls: [{ x: 25, y: 20, width: 0.1, height: 9 }] });
    const unit = standingUnit(world, 28, 20);
    expect(shoot(world, hero).x).toBeCloseTo(24.95);
    expect(world.units.health[unit]).toBe(UNIT_KINDS[0].health);
  });

  it("kills a knot of soldiers in two bursts, for score and energy, and passes friends", () => {
    const { world, hero } = field();
    standingUnit(world, 22, 20, BLUE);
    for (const y of [19.25, 20, 20.75, 24]) standingUnit(world, 30, y);
    shoot(world, hero);
    expect(world.crowd.alive).toEqual([1, 4]);
    shoot(world, hero);
    expect(world.crowd.alive).toEqual([1, 1]);
    expect([hero.score.kills, hero.energy]).toEqual([3, 3 * REWARDS.unitKill.energy]);
  });

  it("fells a rival for a bounty, past a friend and a shielded rival", () => {
    const { world, hero } = field();
    const [friend, warded, rival] = [BLUE, RED, RED].map((team, place) =>
      addHero(world, { team, x: 23 + 3 * place, y: 20 }),
    );
    warded.protectionLeft = 10;
    rival.health = 1;
    shoot(world, hero);
    expect([friend.health, warded.health, rival.health]).toEqual([
      RANGER.stats.health,
      RANGER.stats.health,
      0,
    ]);
    expect([hero.score.kills, hero.energy]).toEqual([1, REWARDS.heroKill.energy]);
  });

  it("hurts the enemy's nexus and not its own", () => {
    const nexuses = [BLUE, RED].map((team) => ({ team, x: 24 + 6 * team, y: 20, radius: 2 }));
    const { world, hero } = field({ nexuses });
    shoot(world, hero);
    expect(world.nexuses.map(({ health, maxHealth }) => maxHealth - health)).toEqual([0, SHOT.damage.nexus]);
    expect(hero.score.nexusDamage).toBe(SHOT.damage.nexus);
  });
});

describe("the boss", () => {
  it("falls to a shot, with the credit to the shooter, and takes its bullets with it", () => {
    const { world, hero } = field();
    world.boss = createBoss({ x: 28, y: 20, team: NOBODY, health: SHOT.damage.boss + 1, patterns: [] });
    shoot(world, hero);
    expect(world.boss.health).toBe(1);
    const [kind] = DRAGON_BARRAGES;
    launchHazard(world.boss, world, {
      kind,
      x: 80,
      y: 40,
      direction: RIGHT,
      time: world.time,
      seconds: 9,
      ...NO_TRAVEL,
    });
    press(world, hero, { fire: true });
    expect(run(world, 0.5)).toMatchObject([{ kind: "bossFell", team: BLUE, hero: hero.id }]);
    expect([world.boss, world.hazards, hero.score.bossDamage]).toEqual([null, [], SHOT.damage.boss + 1]);
  });

  it.each([
    [0.3, 0.3, SHOT.damage.boss],
    [0.3, 0, 0],
    [0, 0, SHOT.damage.boss],
    [0.55, 0.55, SHOT.damage.boss],
    [0.9, 0.9, 0],
  ])("aimed at as it was %f s ago, from a screen %f s late, takes %i", (aimedBehind, lag, damage) => {
    const { world, hero } = field();
    hero.invulnerable = true;
    world.boss = createBoss({ x: 27, y: 20, team: RED, patterns: ["orbit"] });
    run(world, 2, () => command(world, hero, {}));
    const angularSpeed = Math.sign(angleTurned(world, hero)) * (world.boss.tuning.speed / 7.35);
    const aim = angleOf(subtract(world.boss, hero)) + angularSpeed * (7 / SHOT.speed - aimedBehind);
    shoot(world, hero, { aim, seenTime: world.time + world.tickSeconds - lag });
    expect(hero.score.bossDamage).toBe(damage);
  });
});

function angleTurned({ boss }, hero) {
  const offset = subtract(boss, hero);
  return offset.x * boss.velocity.y - offset.y * boss.velocity.x;
}
