import { NOBODY } from "@nexusfall/shared/content/events";
import { FUSE } from "@nexusfall/shared/content/props";
import type { Circle } from "@nexusfall/shared/math/shapes";
import { add, distance, normalize, RIGHT, scale, subtract, type Vec } from "@nexusfall/shared/math/vec";
import type { WorldParts } from "../state.ts";

/** What a blow gives a prop of this mass, in u/s: this much, and as much again as it throws a unit. */
const PUSH = { mass: 6, speed: 3 };

export interface Shove {
  /** Props fly away from here. */
  from: Vec;
  throwSpeed: number;
  /** The id of the hero behind it, or `NOBODY`. */
  mover: number;
  /** Seconds until a keg that it touches explodes. */
  fuse?: number;
}

/** Pushes the props that an area touches, and lights the kegs among them. */
export function shoveProps({ props, time }: WorldParts<"props">, area: Circle, shove: Shove): void {
  const { from, throwSpeed, mover, fuse = FUSE.struck } = shove;
  for (const prop of props.all) {
    if (distance(prop, area) > prop.radius + area.radius) continue;
    const speed = (PUSH.speed + throwSpeed) * Math.min(1, PUSH.mass / prop.kind.mass);
    props.setVelocity(prop, add(prop.velocity, scale(normalize(subtract(prop, from), RIGHT), speed)));
    if (mover !== NOBODY) prop.mover = mover;
    if (prop.kind.name === "keg") prop.until = Math.min(prop.until, time + fuse);
  }
}
