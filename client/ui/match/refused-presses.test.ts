import { MAGE } from "@nexusfall/shared/content/heroes/mage";
import { MARSHAL } from "@nexusfall/shared/content/heroes/marshal";
import { RANGER } from "@nexusfall/shared/content/heroes/ranger";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import { expect, test } from "vitest";
import { RefusedPresses } from "./refused-presses.ts";

function setUp() {
  const presses = new RefusedPresses(() => {});
  const hero = {
    ...RANGER,
    health: 1,
    energy: 40,
    retinue: 0,
    skillCooldown: 0,
    ultimateCooldown: 0,
    dashCooldown: 0,
  };
  const hold = (input, seconds = 0.1) => {
    for (let time = 0; time < seconds; time += 0.1)
      presses.observe(hero, hero, { ...NO_INPUT, ...input }, 0.1);
    return presses.latest;
  };
  return { hero, hold };
}

test.for([
  [{}, { summon: true }, { reason: "energy", share: 0.4 }],
  [{ skillCooldown: 7 }, { banner: true }, { reason: "cooldown", secondsLeft: 7 }],
  [MARSHAL, { banner: true }, { reason: "noRetinue" }],
  [{ dashCooldown: 0.5 }, { dash: true }, { reason: "cooldown", action: "dash" }],
  ...["fire", "dash", "banner", "summon", "moveX"].map((key) => [
    { health: 0 },
    { [key]: 1 },
    { reason: "fallen" },
  ]),
])("a hero with %j answers %j, for a while", ([figures, input, answer]) => {
  const { hero, hold } = setUp();
  Object.assign(hero, figures);
  expect(hold(input)).toMatchObject(answer);
  expect(hold({}, 3)).toBeNull();
});

test("a key that worked is not refused for being held into its cooldown", () => {
  const { hero, hold } = setUp();
  hold({ dash: true });
  hero.dashCooldown = 1.2;
  expect(hold({ dash: true })).toBeNull();
});

test("an answer goes when a key that was pressed a moment early takes effect", () => {
  const { hero, hold } = setUp();
  hero.dashCooldown = 0.05;
  expect(hold({ dash: true })).not.toBeNull();
  hero.dashCooldown = 1.2;
  expect(hold({ dash: true })).toBeNull();
});

test("a summon that spends no energy is put down to a full field, and one that does is not", () => {
  for (const [energyAfter, reason] of [
    [100, "noRoom"],
    [0, undefined],
  ]) {
    const { hero, hold } = setUp();
    hero.energy = 100;
    expect(hold({ summon: true }, 0.3)).toBeNull();
    hero.energy = energyAfter;
    expect(hold({}, 1.5)?.reason).toBe(reason);
  }
});

test.for([
  [0, "noGround"],
  [8, undefined],
])("a wall that the server leaves with a cooldown of %d is answered with %s", ([cooldown, reason]) => {
  const { hero, hold } = setUp();
  Object.assign(hero, MAGE);
  expect(hold({ banner: true }, 0.3)).toBeNull();
  hero.skillCooldown = cooldown;
  expect(hold({}, 1.5)?.reason).toBe(reason);
});
