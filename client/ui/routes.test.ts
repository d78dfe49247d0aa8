import { expect, test } from "vitest";
import { createPath, parseRoute } from "./routes.ts";

test.each([
  ["", { page: "front" }],
  ["#/", { page: "front" }],
  ["#/lab", { page: "lab" }],
  ["#/nowhere", { page: "unknown" }],
  ["#/play", { page: "play", roomId: undefined, clean: false }],
  ["#/play/aB-_9/", { page: "play", roomId: "aB-_9" }],
  ["#/watch/abc?clean", { page: "watch", roomId: "abc", clean: true }],
])("reads the address %j", (hash, route) => {
  expect(parseRoute(hash)).toMatchObject(route);
});

test("a link cannot set the visitor's name, or pass on what a chat app appended", () => {
  expect(parseRoute("#/play/abc?team=red&name=Someone&utm_source=chat").options).toEqual({ team: "red" });
});

test("a new match's options survive the trip through its address", () => {
  const path = createPath({ mode: "versus", size: "war", private: true, wait: false });
  expect(parseRoute(`#${path}`).options).toEqual({ mode: "versus", size: "war", private: true });
});
