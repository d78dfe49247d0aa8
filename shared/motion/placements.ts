// Where abilities put things. The server places them by these rules, and a client shows where they would go.

import type { CavalryAbility, MeteorAbility, WallAbility } from "../content/heroes/abilities.ts";
import { PILLAR } from "../content/heroes/deployables.ts";
import { add, fromAngle, rotate, type Vec } from "../math/vec.ts";

/** Riders start this far behind the marshal and this far apart. Each is `stagger` further back than its inner neighbour. */
const RANK = { behind: 2, spacing: 1.6, stagger: 0.7 };

export function pillarPlaces({ pillars }: WallAbility, middle: Vec, aim: number): Vec[] {
  return Array.from({ length: pillars }, (_, pillar) =>
    add(middle, fromAngle(aim + Math.PI / 2, (pillar - (pillars - 1) / 2) * PILLAR.spacing)),
  );
}

/** The first is in the middle, and the rest are to one side and the other. */
export function meteorPlaces({ meteors, radius }: MeteorAbility, middle: Vec, aim: number): Vec[] {
  return Array.from({ length: meteors }, (_, meteor) =>
    add(middle, fromAngle(aim + Math.PI / 2, Math.ceil(meteor / 2) * (meteor % 2 ? 1 : -1) * radius * 1.3)),
  );
}

/** From the marshal to where each rider sets off. */
export function riderOffsets({ riders }: CavalryAbility, aim: number): Vec[] {
  return Array.from({ length: riders }, (_, rider) => {
    const file = rider - (riders - 1) / 2;
    return rotate({ x: -RANK.behind - Math.abs(file) * RANK.stagger, y: file * RANK.spacing }, aim);
  });
}
