import { ATTACKING, IDLE, MOVING, UNIT_KINDS } from "../../../content/units.ts";
import { Random } from "../../../math/random.ts";

/** A crowd that does, at random, everything that units can do. One `step` is one frame of the codec. */
export class RandomCrowd {
  slots = 0;
  alive;
  generation;
  team;
  kind;
  x;
  y;
  facingX;
  facingY;
  health;
  state;
  speed;
  random;

  constructor(
    readonly capacity: number,
    seed = 1,
    readonly arena = 1024,
  ) {
    this.random = new Random(seed);
    [this.alive, this.generation, this.team, this.kind, this.state] = Array.from(
      { length: 5 },
      () => new Uint8Array(capacity),
    );
    [this.x, this.y, this.facingX, this.facingY, this.health, this.speed] = Array.from(
      { length: 6 },
      () => new Float64Array(capacity),
    );
  }

  spawn(id) {
    this.slots = Math.max(this.slots, id + 1);
    this.alive[id] = 1;
    this.generation[id]++;
    this.team[id] = this.random.below(2);
    this.kind[id] = this.random.below(UNIT_KINDS.length);
    this.health[id] = UNIT_KINDS[this.kind[id]].health;
    this.teleport(id);
    this.march(id, this.random.between(-Math.PI, Math.PI), 0);
  }

  fill() {
    for (let id = 0; id < this.capacity; id++) this.spawn(id);
    return this;
  }

  teleport(id) {
    this.x[id] = this.random.between(-this.arena, this.arena);
    this.y[id] = this.random.between(-this.arena, this.arena);
  }

  march(id, angle, speed) {
    this.facingX[id] = Math.cos(angle);
    this.facingY[id] = Math.sin(angle);
    this.speed[id] = speed;
    this.state[id] = speed > 0 ? MOVING : IDLE;
  }

  /** Everyone keeps to their course. */
  walk() {
    for (let id = 0; id < this.slots; id++) {
      this.x[id] += (this.facingX[id] * this.speed[id]) / 15;
      this.y[id] += (this.facingY[id] * this.speed[id]) / 15;
    }
  }

  step() {
    this.walk();
    for (let id = 0; id < this.capacity; id++) {
      if (this.alive[id]) this.misbehave(id);
      else if (this.random.next() < 0.02) this.spawn(id);
    }
    while (this.slots > 0 && !this.alive[this.slots - 1]) this.slots--;
  }

  private misbehave(id) {
    const { random } = this;
    const angle = random.between(-Math.PI, Math.PI);
    const deeds = [
      () => this.march(id, angle, UNIT_KINDS[this.kind[id]].speed),
      () => this.march(id, Math.atan2(this.facingY[id], this.facingX[id]) + angle / 20, this.speed[id]),
      () => this.march(id, angle, 0),
      () => this.march(id, angle, random.between(0, 0.5)),
      () => this.march(id, angle, random.between(5, 80)),
      () => {
        this.march(id, angle, 0);
        this.state[id] = ATTACKING;
      },
      () => (this.x[id] += random.between(-0.3, 0.3)),
      () => (this.y[id] += random.between(-0.3, 0.3)),
      () => (this.health[id] *= random.next() ** 3),
      () => (this.health[id] = UNIT_KINDS[this.kind[id]].health * random.between(0.01, 1)),
      () => this.teleport(id),
      () => (this.alive[id] = 0),
      () => this.spawn(id),
    ];
    deeds[random.below(8 * deeds.length)]?.();
  }
}
