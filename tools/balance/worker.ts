import { type Fixture, playMatch } from "./match.ts";

process.on("message", (fixture: Fixture) => process.send?.(playMatch(fixture)));
