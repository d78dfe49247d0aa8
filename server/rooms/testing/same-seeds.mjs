// Loaded into a server under test, so that its matches have the same seeds in every run.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

let seed = 0;
crypto.randomInt = () => ++seed;
syncBuiltinESMExports();
