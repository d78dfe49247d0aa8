import { expect, test } from "vitest";
import { freePorts } from "./free-ports.ts";

test("free ports need no privilege, and are none of those that fetch refuses", async () => {
  for (const port of await freePorts(3)) expect(port).toBeGreaterThan(10_080);
});
