import { RUNES } from "./art.ts";
import { type Block, between, type Space, sum, unit } from "./blocks.ts";
import type { Stance } from "./poses.ts";

export interface Skeleton {
  blocks: Block[];
  heart: Space;
  head: Space;
  /** Between its hands. */
  grip: Space;
}

const UP: Space = [0, 0, 1];
const BONES = { leg: 1.45, arm: 1.9 };
/** Crystals on its back: how far to the right, how high and how long. Each stage adds two. */
// biome-ignore format: a table
const SPIKES = [[0, 1.5, 1.7], [-2, 2.5, 1.1], [2, 2.5, 1.1], [-0.9, 1.7, 1.9], [0.9, 1.7, 1.9], [-0.5, 0.7, 1.5], [0.5, 0.7, 1.5]];

/** Its blocks, in a stance. `feet` are the left and the right, and `swing` swings its arms as it walks. */
export function skeletonOf(
  stance: Stance,
  facing: number,
  feet: Space[],
  swing: number,
  stage: number,
): Skeleton {
  const level = (angle: number): Space => [Math.cos(angle), Math.sin(angle), 0];
  const [ahead, aside] = [level(facing), level(facing + Math.PI / 2)];
  const turned = facing + stance.twist + 0.16 * swing;
  const right = unit(sum(level(turned + Math.PI / 2), UP, 0.07 * swing + 0.06 * stance.knee));
  const spine = sum(sum([0, 0, 0], UP, Math.cos(stance.lean)), ahead, Math.sin(stance.lean));
  const front = unit(sum(sum([0, 0, 0], level(turned), Math.cos(stance.lean)), UP, -Math.sin(stance.lean)));
  const hips = sum([0, 0, stance.hips * 1.12], ahead, -0.7 * stance.lean);
  const onTorso = (forward: number, across: number, up: number): Space =>
    sum(sum(sum(hips, front, forward), right, across), spine, up);
  const block = (
    foot: Space,
    top: Space,
    footSize: Block["footSize"],
    topSize: Block["topSize"],
    more = {},
  ): Block => ({
    foot,
    top,
    right,
    footSize,
    topSize,
    ...more,
  });

  const head = sum(sum(onTorso(0.75, 0, 2.45), ahead, 0.2), UP, 0.6);
  const brow = level(towardsViewer(facing) + Math.PI / 2);
  const onHead = (across: number, up: number): Space => sum(sum(head, brow, across), UP, up);
  const blocks = [
    block(onTorso(0, 0, -0.45), onTorso(0, 0, 0.3), [0.65, 0.55], [1.05, 0.7]),
    block(onTorso(0, 0, 0.25), onTorso(0, 0, 0.75), [0.55, 0.4], [0.65, 0.45], { glows: true }),
    block(onTorso(0, 0, 0.65), onTorso(0, 0, 2.55), [1, 0.7], [1.75, 1.1], {
      runes: [RUNES.heart, null, RUNES.spine],
    }),
    block(onHead(0, -0.7), onHead(0, 0.6), [0.55, 0.55], [0.8, 0.68], { runes: [RUNES.eye], right: brow }),
    ...[-1, 1].map((side) =>
      block(onHead(side * 0.75, 0.3), onHead(side * 1.25, 1.6), [0.26, 0.26], [0.03, 0.03], {
        glows: true,
        right: brow,
      }),
    ),
    ...SPIKES.slice(0, 3 + 2 * stage).map(([across, up, long]) => {
      const tip = onTorso(-0.9 - long * 0.6, across * 1.35, up + long * 0.85);
      return block(onTorso(-0.8, across, up), tip, [0.3, 0.3], [0.03, 0.03], { glows: true });
    }),
  ];
  const hands = [-1, 1].map((side, index) => {
    const foot = side > 0 ? sum(sum(feet[index], UP, stance.knee), ahead, 0.6 * stance.knee) : feet[index];
    const [hip, ankle] = [sum(hips, aside, side * 0.85), sum(foot, UP, 0.5)];
    const knee = jointBetween(hip, ankle, BONES.leg, sum(ahead, aside, side * 0.5));
    const shoulder = onTorso(0, side * 2.15, 2.05);
    const wanted = sum(
      sum([0, 0, stance.raise], aside, side * stance.spread),
      ahead,
      stance.reach - side * swing,
    );
    const span = Math.min(Math.hypot(...sum(wanted, shoulder, -1)), 2 * BONES.arm);
    const hand = sum(shoulder, unit(sum(wanted, shoulder, -1)), span);
    const elbow = jointBetween(shoulder, hand, BONES.arm, sum(sum([0, 0, 0], aside, side), ahead, -0.9));
    const bands = { runes: Array(4).fill(RUNES.band) };
    blocks.push(
      block(foot, sum(foot, UP, 0.55), [0.75, 0.95], [0.6, 0.7], { right: aside }),
      block(ankle, knee, [0.62, 0.62], [0.48, 0.48], { right: aside }),
      block(knee, hip, [0.4, 0.4], [0.52, 0.52], { right: aside }),
      block(onTorso(0, side * 2.35, 1.45), onTorso(0, side * 2.1, 2.95), [0.85, 0.9], [0.55, 0.65]),
      block(between(elbow, shoulder, 0.12), between(elbow, shoulder, 0.75), [0.42, 0.42], [0.52, 0.52]),
      block(between(elbow, hand, 0.1), between(elbow, shoulder, 0.15), [0.3, 0.3], [0.3, 0.3], {
        glows: true,
      }),
      block(between(elbow, hand, 0.72), between(elbow, hand, 0.06), [0.7, 0.7], [0.48, 0.48], bands),
      block(between(elbow, hand, 1.25), between(elbow, hand, 0.76), [0.52, 0.55], [0.66, 0.68]),
    );
    return hand;
  });
  return { blocks, heart: onTorso(0.9, 0, 1.6), head, grip: between(hands[0], hands[1], 0.5) };
}

/** The knee or the elbow between two bones of one length, bent towards `bend`. */
function jointBetween(from: Space, to: Space, bone: number, bend: Space): Space {
  const half = Math.hypot(...sum(to, from, -1)) / 2;
  return sum(between(from, to, 0.5), unit(bend), Math.sqrt(Math.max(bone ** 2 - half ** 2, 0.02)));
}

/** Like a unit, it turns a little from where it faces, to show its front. */
export function towardsViewer(facing: number): number {
  return facing + 0.5 * Math.cos(facing);
}
