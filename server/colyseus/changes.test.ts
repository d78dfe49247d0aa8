import { Encoder } from "@colyseus/schema";
import { HeroState } from "@nexusfall/shared/protocol/hero-state";
import { expect, test } from "vitest";
import { bitOf, changedFields, hasChanged } from "./changes.ts";

test("a schema tells which of its fields have changed since the last patch", () => {
  const hero = new HeroState().assign({ x: 1, y: 1, aim: 1 });
  const encoder = new Encoder(hero);
  encoder.encode();
  encoder.discardChanges();
  expect([changedFields(hero), hasChanged(hero), hasChanged(hero.build)]).toEqual([0, false, false]);

  hero.assign({ x: 2, y: 1, aim: 2 });
  hero.build.push(3);
  expect(changedFields(hero)).toBe(bitOf(hero, "x") | bitOf(hero, "aim"));
  expect([hasChanged(hero), hasChanged(hero.build), bitOf(hero, "hat")]).toEqual([true, true, null]);
});
