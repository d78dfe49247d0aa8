import { expect, test } from "vitest";
import { useServer } from "../testing/server.ts";

const game = useServer({ LAB: "off" });

test("a host can turn the Lab off, and matches go on", async () => {
  await expect(game.sdk.create("lab")).rejects.toThrow("labOff");
  expect((await game.create()).state.round).toBe(1);
});
