import { Random } from "../random.ts";
import type { Vec } from "../vec.ts";

const CASES = 500;

/** Checks a property on the same random cases in every run. */
export function forAll(property: (random: Random) => void): void {
  const random = new Random(2027);
  for (let i = 0; i < CASES; i++) property(random);
}

export function anyVec(random: Random): Vec {
  return { x: random.between(-50, 50), y: random.between(-50, 50) };
}
