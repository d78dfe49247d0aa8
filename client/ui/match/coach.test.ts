import { DRAGON } from "@nexusfall/shared/content/bosses/dragon";
import { MAGE } from "@nexusfall/shared/content/heroes/mage";
import { RANGER } from "@nexusfall/shared/content/heroes/ranger";
import { NO_INPUT } from "@nexusfall/shared/motion/hero-step";
import { beforeEach, expect, test } from "vitest";
import { remember } from "../preferences.ts";
import { Coach } from "./coach.ts";

const STEP = 0.1;

/** The hints that show, in order, while the player keeps doing one thing. */
function hints(
  coach,
  seconds,
  { input = {}, energy = 0, health = 1, boss = null, hero = RANGER, heroes = [] } = {},
) {
  const shown = new Set();
  for (let time = 0; time < seconds; time += STEP) {
    const scene = { self: { id: 2, team: 0, x: 0, y: 0, ...hero }, boss, heroes };
    coach.observe({ health, energy }, scene, { input: { ...NO_INPUT, ...input }, overview: false }, STEP);
    if (coach.lesson) shown.add(coach.lesson.name);
  }
  return [...shown];
}

beforeEach(() => remember("learned", ""));

test("a player who does nothing sees the controls one by one, and is then left in peace", () => {
  const coach = new Coach();
  expect(hints(coach, 40)).toEqual(["move", "fire", "dash", "banner", "energy"]);
  expect(hints(coach, 30)).toEqual([]);
});

test("a hint that is followed makes way, and is not shown in the next match", () => {
  const coach = new Coach();
  hints(coach, 1);
  expect(hints(coach, 2, { input: { moveX: 1 } })).toEqual(["move", "fire"]);
  expect(hints(new Coach(), 30)).toEqual(["fire", "dash", "banner", "energy"]);
});

test("energy is explained before the ring is full, until the player has summoned once", () => {
  const coach = new Coach();
  const energy = RANGER.abilities.ultimate.cost;
  expect(hints(coach, 40, { input: { summon: true } })).toContain("energy");
  expect(hints(coach, 1, { energy })).toEqual(["summon"]);
  hints(coach, 1, { energy, input: { summon: true } });
  expect(hints(new Coach(), 40)).not.toContain("energy");
});

test("a charge at the player, and at nobody else, interrupts any hint", () => {
  expect(hints(new Coach(), 1, { boss: { kind: DRAGON, phase: "hold", targetId: 2 } })).toEqual(["dodge"]);
  expect(hints(new Coach(), 1, { boss: { kind: DRAGON, phase: "hold", targetId: 3 } })).toEqual(["move"]);
  expect(hints(new Coach(), 1, { health: 0 })).toEqual([]);
});

test("a new class teaches its own abilities, and nothing that is known already", () => {
  const everything = { moveX: 1, fire: true, dash: true, banner: true, summon: true };
  hints(new Coach(), 1, { input: everything, energy: 100 });
  expect(hints(new Coach(), 30, { hero: MAGE, energy: 100 })).toEqual(["meteor", "wall"]);
});

test("a fallen ally nearby brings the hint to revive them", () => {
  const fallen = { team: 0, health: 0, x: 5, y: 0, isRevived: false };
  expect(hints(new Coach(), 60, { heroes: [fallen] })).toContain("revive");
  expect(hints(new Coach(), 60, { heroes: [{ ...fallen, team: 1 }] })).not.toContain("revive");
});
