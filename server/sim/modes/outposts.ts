import { NOBODY } from "@nexusfall/shared/content/events";
import { OUTPOST } from "@nexusfall/shared/content/modes";
import { BLUE, enemyOf, RED, TEAMS } from "@nexusfall/shared/content/teams";
import { clamp } from "@nexusfall/shared/math/scalar";
import { beatSeconds, isBeat } from "../beat.ts";
import type { WorldParts } from "../state.ts";

/** One in the middle of each lane, in the lanes' order. */
export function placeOutposts({ terrain, outposts }: WorldParts<"terrain" | "outposts">): void {
  for (const { x, y } of terrain.lanes)
    outposts.push({ x, y, radius: OUTPOST.radius, team: NOBODY, control: 0, isContested: false });
}

export function contestOutposts(world: WorldParts<"outposts" | "crowd" | "announce">): void {
  world.outposts.forEach((outpost, lane) => {
    if (!isBeat(world, lane)) return;
    const units = TEAMS.map((team) => world.crowd.agentsIn(outpost, team).length);
    const taker = TEAMS.find((team) => units[team] > 0 && units[team] >= OUTPOST.odds * units[enemyOf(team)]);
    const gain = taker === undefined ? 0 : ((taker === BLUE ? 1 : -1) * beatSeconds(world)) / OUTPOST.seconds;
    outpost.control = clamp(outpost.control + gain, -1, 1);
    if (outpost.team === (outpost.control > 0 ? RED : BLUE)) outpost.team = NOBODY;
    if (taker !== undefined && outpost.team === NOBODY && Math.abs(outpost.control) === 1) {
      outpost.team = taker;
      world.announce("outpostTaken", outpost, taker);
    }
    outpost.isContested = outpost.team !== NOBODY && units[1 - outpost.team] > 0;
  });
}
