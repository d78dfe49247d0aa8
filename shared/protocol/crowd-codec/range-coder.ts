/**
 * Leaving each byte's top bit clear lets a frame travel as a schema string. A binary field would be an
 * eighth smaller, but it is a custom type, on which every stock Colyseus client throws.
 */
const DIGIT_BITS = 7;
const DIGIT_MASK = (1 << DIGIT_BITS) - 1;
/** The range is four digits wide, and moves on by one whenever it has shrunk to three. */
const RANGE_DIGITS = 4;
const FULL_RANGE = 1 << (RANGE_DIGITS * DIGIT_BITS);
const MIN_RANGE_BITS = (RANGE_DIGITS - 1) * DIGIT_BITS;
const MIN_RANGE = 1 << MIN_RANGE_BITS;

export const ODDS_BITS = 12;
const CERTAIN = 1 << ODDS_BITS;
export const EVEN_ODDS = CERTAIN / 2;
/** Each bit moves its odds a 32nd of the way towards itself. Rounding keeps them short of certain. */
const LEARNING_SHIFT = 5;
/** The most plain bits that go through the range at once. */
const MAX_PLAIN_BITS = 12;

function afterZero(chance: number): number {
  return chance + ((CERTAIN - chance) >> LEARNING_SHIFT);
}

function afterOne(chance: number): number {
  return chance - (chance >> LEARNING_SHIFT);
}

/**
 * An adaptive binary range coder. Every bit is coded in a *context*, which learns its odds of being 0, and
 * takes as little room as those odds allow.
 *
 * One interface serves both directions, so that the format is written down once. A writer stores the value
 * that it is given and returns it. A reader ignores that value and returns the stored one.
 */
export abstract class RangeCoder {
  protected range = FULL_RANGE;

  /** `odds` has an entry for each context, and is changed as the coder learns. */
  constructor(protected readonly odds: Uint16Array) {}

  /** 0 or 1. */
  abstract bit(value: number, context: number): number;

  /**
   * Codes the bits from `start` on, each in the context at the same index, up to and including the first 1. Gives
   * its index, or `end`. It does what `bit` would, in half the time.
   */
  abstract untilOne(bits: Uint8Array, contexts: Uint8Array, start: number, end: number): number;

  protected abstract fewBits(value: number, width: number): number;

  /** A whole number of `width` bits, all of whose values are as likely. */
  plain(value: number, width: number): number {
    if (width <= MAX_PLAIN_BITS) return this.fewBits(value, width);
    const high = this.plain(value >> MAX_PLAIN_BITS, width - MAX_PLAIN_BITS);
    return (high << MAX_PLAIN_BITS) | this.fewBits(value & ((1 << MAX_PLAIN_BITS) - 1), MAX_PLAIN_BITS);
  }

  /** A whole number of `width` bits, with odds for every value. It uses `2 ** width` contexts. */
  symbol(value: number, width: number, contexts: number): number {
    let node = 1;
    for (let place = width - 1; place >= 0; place--) {
      node = 2 * node + this.bit((value >> place) & 1, contexts + node);
    }
    return node - (1 << width);
  }

  /** A signed number that is mostly near 0, in few steps. It uses `SMALL_CONTEXTS` contexts. */
  small(value: number, contexts: number): number {
    if (this.bit(value === 0 ? 0 : 1, contexts) === 0) return 0;
    const negative = this.bit(value >>> 31, contexts + 1);
    const size = Math.abs(value);
    const steps = contexts + 2 + negative * SMALL_WIDTHS;
    let width = 0;
    while (width < SMALL_WIDTHS && this.bit(size >> (width + 1) === 0 ? 0 : 1, steps + width) === 1) width++;
    if (width === SMALL_WIDTHS) width = this.widthOf(this.plain(31 - Math.clz32(size), WIDTH_BITS));
    const coded = this.belowTopBit(size, width);
    return negative === 1 ? -coded : coded;
  }

  /** A signed number of any size up to `2 ** MAX_WIDTH`. It uses `LARGE_CONTEXTS` contexts. */
  large(value: number, contexts: number): number {
    const folded = ((value << 1) ^ (value >> 31)) + 1;
    const width = this.widthOf(this.symbol(31 - Math.clz32(folded), WIDTH_BITS, contexts));
    const coded = this.belowTopBit(folded, width) - 1;
    return (coded >> 1) ^ -(coded & 1);
  }

  /** Writes or reads one digit. */
  protected abstract moveOn(): void;

  protected widened(narrow: number): number {
    let range = narrow;
    for (; range < MIN_RANGE; range <<= DIGIT_BITS) this.moveOn();
    return range;
  }

  private belowTopBit(value: number, width: number): number {
    return width === 0 ? 1 : (1 << width) + this.plain(value & ((1 << width) - 1), width);
  }

  private widthOf(width: number): number {
    if (width > MAX_WIDTH) throw malformed("a number is too long");
    return width;
  }
}

const MAX_WIDTH = 24;
const WIDTH_BITS = 5;
const SMALL_WIDTHS = 7;
export const SMALL_CONTEXTS = 2 + 2 * SMALL_WIDTHS;
export const LARGE_CONTEXTS = 1 << WIDTH_BITS;

/** Shared by all writers: each has finished before the next begins. */
let output = new Uint8Array(64 * 1024);

export class RangeWriter extends RangeCoder {
  private low = 0;
  private length = 0;

  bit(value: number, context: number): number {
    const { odds } = this;
    const chance = odds[context];
    const bound = Math.imul(this.range >> ODDS_BITS, chance);
    if (value === 0) {
      this.range = bound;
      odds[context] = afterZero(chance);
    } else {
      this.low += bound;
      this.range -= bound;
      odds[context] = afterOne(chance);
    }
    if (this.range < MIN_RANGE) this.range = this.widened(this.range);
    return value;
  }

  untilOne(bits: Uint8Array, contexts: Uint8Array, start: number, end: number): number {
    const { odds } = this;
    let { range } = this;
    let index = start;
    for (; index < end && bits[index] === 0; index++) {
      const chance = odds[contexts[index]];
      range = Math.imul(range >> ODDS_BITS, chance);
      odds[contexts[index]] = afterZero(chance);
      if (range < MIN_RANGE) range = this.widened(range);
    }
    this.range = range;
    if (index < end) this.bit(1, contexts[index]);
    return index;
  }

  protected fewBits(value: number, width: number): number {
    this.range >>= width;
    this.low += value * this.range;
    if (this.range < MIN_RANGE) this.range = this.widened(this.range);
    return value;
  }

  finish(): Uint8Array {
    for (let digit = 0; digit < RANGE_DIGITS; digit++) this.moveOn();
    return output.slice(0, this.length);
  }

  protected moveOn(): void {
    if (this.length === output.length) output = doubled(output);
    if (this.low >= FULL_RANGE) {
      let place = this.length - 1;
      while (output[place] === DIGIT_MASK) output[place--] = 0;
      output[place]++;
    }
    output[this.length++] = (this.low >> MIN_RANGE_BITS) & DIGIT_MASK;
    this.low = (this.low & (MIN_RANGE - 1)) << DIGIT_BITS;
  }
}

function doubled(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const larger = new Uint8Array(2 * bytes.length);
  larger.set(bytes);
  return larger;
}

export class RangeReader extends RangeCoder {
  /** How far into the range the written number lies. */
  private offset = 0;
  private length = 0;

  constructor(
    odds: Uint16Array,
    private readonly bytes: Uint8Array,
  ) {
    super(odds);
    for (let digit = 0; digit < RANGE_DIGITS; digit++) this.moveOn();
  }

  bit(_: number, context: number): number {
    const { odds } = this;
    const chance = odds[context];
    const bound = Math.imul(this.range >> ODDS_BITS, chance);
    const value = this.offset < bound ? 0 : 1;
    if (value === 0) {
      this.range = bound;
      odds[context] = afterZero(chance);
    } else {
      this.offset -= bound;
      this.range -= bound;
      odds[context] = afterOne(chance);
    }
    if (this.range < MIN_RANGE) this.range = this.widened(this.range);
    return value;
  }

  untilOne(_: Uint8Array, contexts: Uint8Array, start: number, end: number): number {
    const { odds } = this;
    let { range } = this;
    let index = start;
    for (; index < end; index++) {
      const chance = odds[contexts[index]];
      const bound = Math.imul(range >> ODDS_BITS, chance);
      if (this.offset >= bound) break;
      odds[contexts[index]] = afterZero(chance);
      range = bound < MIN_RANGE ? this.widened(bound) : bound;
    }
    this.range = range;
    if (index < end) this.bit(1, contexts[index]);
    return index;
  }

  protected fewBits(_: number, width: number): number {
    this.range >>= width;
    const value = (this.offset / this.range) | 0;
    if (value >> width !== 0) throw malformed("a number is out of range");
    this.offset -= value * this.range;
    if (this.range < MIN_RANGE) this.range = this.widened(this.range);
    return value;
  }

  /** A writer ends on the very bottom of its range, so nearly any damage shows here. */
  finish(): void {
    if (this.length < this.bytes.length || this.offset !== 0)
      throw malformed("it does not end with its last unit");
  }

  protected moveOn(): void {
    if (this.length === this.bytes.length) throw malformed("it is cut short");
    this.offset = (this.offset << DIGIT_BITS) | (this.bytes[this.length++] & DIGIT_MASK);
  }
}

export function malformed(reason: string): Error {
  return new Error(`Malformed crowd frame: ${reason}.`);
}
