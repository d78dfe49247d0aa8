import { TAU } from "../../math/angle.ts";

/** Positions are whole numbers of grains, so both sides reckon them exactly alike. */
export const GRAINS_PER_UNIT = 512;
/** A step of speed is 0.2 u/s, at 15 frames a second. */
export const GRAINS_PER_SPEED_STEP = GRAINS_PER_UNIT / 75;
export const MAX_SPEED_STEPS = 255;
export const HEADING_BITS = 7;
export const HEADINGS = 1 << HEADING_BITS;
export const FULL_HEALTH = 63;
export const AGE_BITS = 4;
export const MAX_AGE = (1 << AGE_BITS) - 1;

/** Rounded, because engines may differ in the last digit of a cosine. */
function headingTable(axis: (angle: number) => number): Float64Array {
  return Float64Array.from({ length: HEADINGS }, (_, heading) => {
    return Math.round(4096 * axis((heading * TAU) / HEADINGS)) / 4096;
  });
}
export const HEADING_X = headingTable(Math.cos);
export const HEADING_Y = headingTable(Math.sin);

/** The part of a lag that is made up in one frame. */
export function catchUp(lag: number): number {
  // A division by 4 that rounds towards 0, at a fraction of the cost.
  return (lag + ((lag >> 31) & 3)) >> 2;
}

/** Grains a frame along one axis, given that axis's table of headings. */
export function stepOf(axis: Float64Array, heading: number, speed: number): number {
  return Math.floor(speed * GRAINS_PER_SPEED_STEP * axis[heading] + 0.5) | 0;
}

const BYTES_A_TRACK = 2 * 4 + 4 * 2 + 9;

/** What every client believes about the units, by id. The encoder keeps the same, and sends what is wrong with it. */
export class Tracks {
  readonly x: Int32Array;
  readonly y: Int32Array;
  /** Grains a frame, from the heading and speed. */
  readonly stepX: Int16Array;
  readonly stepY: Int16Array;
  /** The way to where the unit really is. It is made up over several frames, so that no correction shows. */
  readonly lagX: Int16Array;
  readonly lagY: Int16Array;
  readonly alive: Uint8Array;
  readonly generation: Uint8Array;
  readonly team: Uint8Array;
  readonly kind: Uint8Array;
  readonly health: Uint8Array;
  readonly attacking: Uint8Array;
  readonly heading: Uint8Array;
  readonly speed: Uint8Array;
  /** Its gait, above `AGE_BITS` of age: the frames since its last record. Both tell how likely the next one is. */
  readonly status: Uint8Array;

  constructor(
    readonly capacity: number,
    private readonly buffer = new ArrayBuffer(BYTES_A_TRACK * capacity),
  ) {
    let offset = 0;
    function column<Column extends { byteLength: number }>(
      Type: new (buffer: ArrayBuffer, offset: number, length: number) => Column,
    ): Column {
      const made = new Type(buffer, offset, capacity);
      offset += made.byteLength;
      return made;
    }
    this.x = column(Int32Array);
    this.y = column(Int32Array);
    this.stepX = column(Int16Array);
    this.stepY = column(Int16Array);
    this.lagX = column(Int16Array);
    this.lagY = column(Int16Array);
    this.alive = column(Uint8Array);
    this.generation = column(Uint8Array);
    this.team = column(Uint8Array);
    this.kind = column(Uint8Array);
    this.health = column(Uint8Array);
    this.attacking = column(Uint8Array);
    this.heading = column(Uint8Array);
    this.speed = column(Uint8Array);
    this.status = column(Uint8Array);
  }

  copy(): Tracks {
    return new Tracks(this.capacity, this.buffer.slice(0));
  }

  steer(id: number, heading: number, speed: number): void {
    this.heading[id] = heading;
    this.speed[id] = speed;
    this.stepX[id] = stepOf(HEADING_X, heading, speed);
    this.stepY[id] = stepOf(HEADING_Y, heading, speed);
  }

  ageOf(id: number): number {
    return this.status[id] & MAX_AGE;
  }

  /** Dead reckoning: every track goes one frame further along its course. */
  advance(slots: number): void {
    const { x, y, stepX, stepY, lagX, lagY, status } = this;
    for (let id = 0; id < slots; id++) {
      const gainX = catchUp(lagX[id]);
      const gainY = catchUp(lagY[id]);
      x[id] += stepX[id] + gainX;
      y[id] += stepY[id] + gainY;
      lagX[id] -= gainX;
      lagY[id] -= gainY;
      // One older, short of a carry into the gait.
      status[id] += 1 - (((status[id] & MAX_AGE) + 1) >> AGE_BITS);
    }
  }
}
