// Loaded into a server under test, so that its matches of bots are the same as another's.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

let seed = 0;
crypto.randomInt = () => ++seed;
syncBuiltinESMExports();
