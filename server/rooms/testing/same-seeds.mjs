// Loaded into a server under test, so that its matches have the same seeds in every run.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

const { randomInt } = crypto;
let seed = 0;
// A seed is drawn with one bound. A draw between two, such as a port's, stays random.
crypto.randomInt = (...bounds) => (bounds.length === 1 ? ++seed : randomInt(...bounds));
syncBuiltinESMExports();
