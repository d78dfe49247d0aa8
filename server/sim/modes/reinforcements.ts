import { NOBODY } from "@nexusfall/shared/content/events";
import { OUTPOST } from "@nexusfall/shared/content/modes";
import { BLUE, type Team } from "@nexusfall/shared/content/teams";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import { SOLDIER, UNIT_KINDS } from "@nexusfall/shared/content/units";
import { SPECIAL_WAVES, WAVE_MIXES, type WaveMix } from "@nexusfall/shared/content/wave-mixes";
import { type MatchSize, SURGE } from "@nexusfall/shared/content/waves";
import type { Random } from "@nexusfall/shared/math/random";
import type { WorldParts } from "../state.ts";
import { headcountOf, waveOf } from "./wave.ts";

export type WaveWorld = WorldParts<"terrain" | "crowd" | "random" | "announce" | "outposts">;

/** Waves that follow from a seed alone. `random` picks the special ones and their lanes, and the rest are of `mix`. */
export interface WaveScript {
  mix: WaveMix;
  random: Random;
}

const MARCH_SPEED = UNIT_KINDS[SOLDIER].speed;
/** How far from the back edge a rank appears. */
const ENTRY_DEPTH = 1;
/** No man's land at the start, as a share of the arena's width. */
const OPENING_GAP = 0.3;
const RANK_JITTER = 0.15;

/** One side's reinforcements. A wave queues for each lane, and enters from the back edge rank by rank. */
export class Reinforcements {
  /** Unit kinds waiting to enter each lane, the next last. */
  private readonly queues: number[][];
  private surgeLane: number = NOBODY;
  private special = SPECIAL_WAVES[0];
  private readonly mix: WaveMix;
  private wavesSent = 0;
  private nextRankAt = 0;

  constructor(
    readonly team: Team,
    private readonly size: MatchSize,
    terrain: Terrain,
    private readonly script?: WaveScript,
  ) {
    this.mix = script?.mix ?? WAVE_MIXES.ordinary;
    this.queues = terrain.lanes.map(() => []);
  }

  /** Fills its half of the field with waves that set out before the match began. */
  deploy(world: WaveWorld, strength: number): void {
    const head = (world.terrain.width * (1 - OPENING_GAP)) / 2;
    for (let wave = 0; wave < this.size.openingWaves; wave++) {
      this.queues.forEach((_, lane) => {
        this.queues[lane] = waveOf(this.size.wave * strength, this.mix, this.size.shooters);
        let depth = head * (1 - wave / (this.size.openingWaves + 0.5));
        for (; this.queues[lane].length > 0; depth -= this.size.spacing) this.placeRank(world, lane, depth);
      });
    }
  }

  /** Queues a wave in each lane. All shrink alike where they would bring the army past `room` units. */
  sendWave(world: WaveWorld, strength: number, room: number): void {
    this.planSurge(world);
    const holds = (lane: number): boolean => !this.script && world.outposts[lane]?.team === this.team;
    const usual = this.surgeLane === NOBODY ? 1 : 1 - SURGE.drawn / (this.queues.length - 1);
    const shares: number[] = this.queues.map(
      (_, lane) => (lane === this.surgeLane ? SURGE.strength : usual) * (holds(lane) ? OUTPOST.waves : 1),
    );
    const vacancies = Math.max(0, room - world.crowd.alive[this.team]);
    const units = Math.min(this.size.wave * strength, vacancies / shares.reduce((sum, share) => sum + share));
    this.queues.forEach((queue, lane) => {
      const usualMix = holds(lane) ? WAVE_MIXES.strong : this.mix;
      const mix = lane === this.surgeLane ? this.special.mix : usualMix;
      queue.unshift(...waveOf(units * shares[lane] * headcountOf(mix), mix, this.size.shooters));
    });
  }

  /** Extra units, who enter behind the nexus ahead of any wave. */
  sendGarrison(waves: number): void {
    const middle = this.queues[Math.floor(this.queues.length / 2)];
    middle.push(...waveOf(this.size.wave * waves, WAVE_MIXES.strong, this.size.shooters));
  }

  march(world: WaveWorld): void {
    if (world.time < this.nextRankAt) return;
    this.nextRankAt = world.time + this.size.spacing / MARCH_SPEED;
    for (let lane = 0; lane < this.queues.length; lane++) this.placeRank(world, lane, ENTRY_DEPTH);
  }

  /** Without a script, both sides take the special waves in the same order. */
  private planSurge(world: WaveWorld): void {
    const beat = ++this.wavesSent % SURGE.everyWaves;
    if (beat === 0) this.surgeLane = NOBODY;
    if (beat !== SURGE.everyWaves - SURGE.waves) return;
    const inTurn = SPECIAL_WAVES[Math.floor(this.wavesSent / SURGE.everyWaves) % SPECIAL_WAVES.length];
    this.special = this.script?.random.pick(SPECIAL_WAVES) ?? inTurn;
    this.surgeLane = (this.script ?? world).random.below(this.queues.length);
    const { x, y, width } = world.terrain.lanes[this.surgeLane];
    world.announce(this.special.event, { x: x + (this.team === BLUE ? -width : width) / 2, y }, this.team);
  }

  private placeRank(world: WaveWorld, lane: number, depth: number): void {
    const queue = this.queues[lane];
    const { y, height } = world.terrain.lanes[lane];
    const files = Math.floor(height / this.size.spacing);
    const x = this.team === BLUE ? depth : world.terrain.width - depth;
    const rank = queue.splice(-files);
    const gap = height / Math.max(rank.length, files / 2);
    rank.forEach((kind, file) => {
      const place = {
        x: x + world.random.between(-RANK_JITTER, RANK_JITTER),
        y: y + (file - (rank.length - 1) / 2) * gap,
      };
      world.crowd.add({ x: place.x, y: place.y, team: this.team, kind, lane });
    });
  }
}
