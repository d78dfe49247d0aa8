import { Encoder } from "@colyseus/schema";

// Colyseus logs an overflow and encodes again whenever state outgrows this. The largest is under a quarter of it.
Encoder.BUFFER_SIZE = 256 * 1024;
