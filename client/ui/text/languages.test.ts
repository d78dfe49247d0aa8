import { expect, test } from "vitest";
import { english } from "./languages/english.ts";
import { LANGUAGES } from "./languages.ts";
import { missingLines } from "./missing-lines.ts";
import { pluralsOf } from "./plurals.ts";

test("a line that is missing, empty or of the wrong kind is named", () => {
  const { tagline, ...rest } = english;
  const faulty = { ...rest, join: "", lanes: ["top", "middle"], level: "Level", teams: null };
  expect(missingLines(english, faulty).sort()).toEqual(["join", "lanes.2", "level", "tagline", "teams"]);
});

test("plurals and numbers follow each language's rules", () => {
  const forms = { one: "# one", other: "# other" };
  expect([0, 1, 1500].map((count) => pluralsOf("de")(count, forms))).toEqual([
    "0 other",
    "1 one",
    "1.500 other",
  ]);
  expect(pluralsOf("fr")(0, forms)).toBe("0 one");
  expect(pluralsOf("ja")(1, forms)).toBe("1 other");
});

/** Each line that takes values, by its path. */
function templatesOf(lines, path = "") {
  return Object.entries(lines).flatMap(([key, line]) =>
    typeof line === "object"
      ? templatesOf(line, `${path}${key}.`)
      : typeof line === "function"
        ? [[path + key, line]]
        : [],
  );
}

test.each(Object.keys(LANGUAGES))("%s says every value that English does", async (tag) => {
  const values = [71, 82, 93];
  const said = (lines) =>
    Object.fromEntries(
      templatesOf(lines).map(([path, line]) => [
        path,
        values.filter((value) => line(...values).includes(value)),
      ]),
    );
  expect(said(await LANGUAGES[tag].load())).toEqual(said(english));
});
