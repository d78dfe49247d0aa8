import { expect, test } from "vitest";
import { twoOf } from "./lineups.ts";
import { COLUMNS } from "./summary.ts";

test("a long siege keeps its tens of minutes, and is not taken to have reached sudden death", () => {
  const sieges = [{ seconds: 754.5, suddenDeath: false }];
  expect(COLUMNS["Median length"](sieges)).toBe("12:34");
  expect(COLUMNS["Sudden death"](sieges)).toBe("0%");
});

test.each(["abcd", "abcde"])("of the classes %s, each is doubled in place of every other", ([...classes]) => {
  for (const name of classes) {
    const replaced = new Set();
    for (let seed = 0; seed < 12; seed++) {
      const [blue, red] = twoOf(name, classes)(seed);
      expect(new Set(red).size).toBe(4);
      expect(blue.filter((other) => other === name)).toHaveLength(2);
      for (const other of red) if (!blue.includes(other)) replaced.add(other);
    }
    expect([...replaced].sort()).toEqual(classes.filter((other) => other !== name));
  }
});
