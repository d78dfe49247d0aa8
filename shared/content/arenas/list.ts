import { caldera } from "./caldera.ts";
import { causeway } from "./causeway.ts";
import { citadel } from "./citadel.ts";
import { riverlands } from "./riverlands.ts";

/** In the order of the menu, and of the daily siege. */
export const ARENAS = { causeway, caldera, riverlands, citadel };
