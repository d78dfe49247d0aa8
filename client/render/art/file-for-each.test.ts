import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { ARENA_NAMES } from "@nexusfall/shared/content/match";
import { expect, test } from "vitest";
import { climateOf } from "./climates.ts";
import { fileForEach } from "./file-for-each.ts";
import { CLASS_LOOKS } from "./hero-figures.ts";

test("each class and each arena has a look of its own", () => {
  const figures = CLASS_NAMES.map((name) => CLASS_LOOKS[name].figure);
  const climates = ARENA_NAMES.map((arena) => climateOf({ arena }));
  expect([new Set(figures).size, new Set(climates).size]).toEqual([CLASS_NAMES.length, ARENA_NAMES.length]);
});

test("content with no look is told which file to write", () => {
  expect(() => fileForEach(["dunes"], "climates", {})).toThrow("client/render/art/climates/dunes.ts");
});
