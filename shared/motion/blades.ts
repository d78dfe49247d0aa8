import { BLADE_ORBIT } from "../content/heroes/perks.ts";
import { TAU } from "../math/angle.ts";
import { add, fromAngle, type Vec } from "../math/vec.ts";

/** Where the blades that circle a hero are at a time. */
export function bladesAround(hero: Vec, blades: number, time: number): Vec[] {
  return Array.from({ length: blades }, (_, blade) =>
    add(hero, fromAngle(time * BLADE_ORBIT.speed + (TAU * blade) / blades, BLADE_ORBIT.radius)),
  );
}
