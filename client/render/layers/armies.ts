import { ATTACKING, MOVING, UNIT_KINDS } from "@nexusfall/shared/content/units";
import type { UnitsView } from "../../net/scene.ts";
import { mirrorFor, STANDING, STRIKING, WALK_CYCLE, WINDING_UP } from "../art/puppet.ts";
import { UNIT_PUPPETS } from "../art/unit-figures.ts";
import { UNTINTED } from "../gpu/tint.ts";
import { COLOUR, TEAM_GLOW, TEAM_MARK } from "../palette.ts";
import { type Effects, LOOKS } from "./effects.ts";
import { FINE_DETAIL, type Frame, isInView, markSize } from "./frame.ts";
import type { Look } from "./particles.ts";
import { drawStone, landStone } from "./stones.ts";
import { healthBar } from "./strokes.ts";
import { UnitMemory } from "./unit-memory.ts";

const FLASH_SECONDS = 0.14;
const ARRIVAL_SECONDS = 0.25;
const STRIKE_SECONDS = 0.17;
const WIND_UP_SECONDS = 0.28;
/** Ground covered in one cycle of the legs, in the walker's own radii. */
const STRIDE_RADII = 4.2;
const GALLOP_RADII = 6.5;
/** From far off, units are drawn larger than life, or a column would be a haze. */
const MIN_PIXELS = 6;
const ROWS = 512;
const VIEW_MARGIN = 2.5;
/** Only units this large wear a health bar. */
const BARRED_RADIUS = 0.5;
const REMAINS = [
  { debris: 0xb4cfe8, stain: 0x16283e, arrow: 0xd8ecfa },
  { debris: 0x8c1c18, stain: 0x2a0a0c, arrow: 0xffa850 },
];

/** By kind, then team. */
const CORPSES = UNIT_PUPPETS.map((puppets) =>
  puppets.map(
    (puppet): Look => ({
      sprite: puppet.sprite(STANDING, Math.PI / 2),
      seconds: 3,
      size: [1, 0.85],
      travel: 0.6,
      topples: 0.15,
    }),
  ),
);
const CORPSE_SHADE = 0x686878;

/** Every unit: one sprite each, drawn from north to south so that the nearer hides the further. */
export class Armies {
  private memory = new UnitMemory(0);
  private readonly firstInRow = new Int32Array(ROWS);
  private kinds = UNIT_KINDS;
  private time = 0;
  private scale = 1;

  constructor(private readonly effects: Effects) {}

  /** `cut` says that this scene does not follow on from the last, so nothing that differs has just happened. */
  draw(frame: Frame, cut: boolean): void {
    const { units, time, rules } = frame.scene;
    this.kinds = rules.units;
    const outgrown = units.alive.length > this.memory.size;
    if (outgrown) this.memory = new UnitMemory(units.alive.length);
    if (cut) this.memory.known.fill(0);
    this.noticeChanges(frame, cut || outgrown);
    this.sortIntoRows(frame);
    const worldSeconds = cut ? 0 : Math.max(time - this.time, 0);
    if (!cut) this.noticeStones(frame);
    this.time = time;
    this.scale = markSize(frame, 1, MIN_PIXELS);
    for (const first of this.firstInRow) {
      for (let id = first; id >= 0; id = this.memory.nextInRow[id])
        this.drawUnit(frame, units, id, worldSeconds);
    }
    for (const stone of frame.scene.stones) drawStone(frame, stone);
  }

  /** Those that were thrown, or have landed, since the last frame. */
  private noticeStones(frame: Frame): void {
    const { stones, time, rules } = frame.scene;
    const { nextStrike, kind } = this.memory;
    for (const stone of stones) {
      const landsAt = stone.time + rules.stoneSeconds;
      if (landsAt > this.time && landsAt <= time) landStone(frame, this.effects, stone);
      if (stone.time > this.time && stone.unit < this.memory.size)
        nextStrike[stone.unit] = this.kinds[kind[stone.unit]].strikeInterval;
    }
  }

  private noticeChanges(frame: Frame, cut: boolean): void {
    const { units } = frame.scene;
    const { memory } = this;
    for (let id = 0; id < memory.size; id++) {
      const alive = id < units.slots && units.alive[id] !== 0;
      if (memory.known[id] && (!alive || memory.generation[id] !== units.generation[id]))
        this.fall(frame, id);
      if (!alive) continue;
      if (!memory.known[id]) {
        memory.known[id] = 1;
        memory.generation[id] = units.generation[id];
        memory.kind[id] = units.kind[id];
        memory.team[id] = units.team[id];
        memory.arrival[id] = cut ? 0 : ARRIVAL_SECONDS;
        memory.flash[id] = 0;
      } else if (units.health[id] < memory.health[id]) {
        memory.flash[id] = FLASH_SECONDS;
      } else {
        memory.flash[id] = Math.max(memory.flash[id] - frame.seconds, 0);
        memory.arrival[id] = Math.max(memory.arrival[id] - frame.seconds, 0);
      }
      memory.x[id] = units.x[id];
      memory.y[id] = units.y[id];
      memory.health[id] = units.health[id];
    }
  }

  private sortIntoRows({ scene: { units }, view }: Frame): void {
    const top = view.y - view.height / 2 - VIEW_MARGIN;
    const rowsPerUnit = (ROWS - 1) / (view.height + 2 * VIEW_MARGIN);
    this.firstInRow.fill(-1);
    for (let id = 0; id < units.slots; id++) {
      if (!units.alive[id] || !isInView(view, units.x[id], units.y[id], VIEW_MARGIN)) continue;
      const row = Math.floor((units.y[id] - top) * rowsPerUnit);
      this.memory.nextInRow[id] = this.firstInRow[row];
      this.firstInRow[row] = id;
    }
  }

  private drawUnit(frame: Frame, units: UnitsView, id: number, worldSeconds: number): void {
    const { memory } = this;
    const kind = this.kinds[units.kind[id]];
    const facing = units.facing[id];
    const x = units.x[id];
    let y = units.y[id];
    let pose = STANDING;
    if (units.state[id] === ATTACKING) {
      pose = kind.lobs ? this.reload(id, worldSeconds) : this.fight(frame, id, worldSeconds);
    } else {
      if (!kind.lobs) memory.nextStrike[id] = (id % 8) * 0.02;
      if (units.state[id] === MOVING) {
        const stride = kind.radius * (kind.flanks ? GALLOP_RADII : STRIDE_RADII);
        const strides = (this.time * kind.speed) / stride + id * 0.618;
        // Not `% 1`: a remainder of fractions is a slow library call, and this runs for every unit.
        const cycle = strides - Math.floor(strides);
        pose = WALK_CYCLE[Math.floor(cycle * WALK_CYCLE.length)];
        if (!frame.calm && !kind.lobs) y -= Math.abs(Math.abs(cycle - 0.5) - 0.25) * kind.radius * 0.8;
      }
    }

    const hurt = frame.calm || !frame.flashes ? 0 : memory.flash[id] / FLASH_SECONDS;
    // A sprite is drawn for the size that its kind has now, which in an old replay it may not have.
    const girth = kind.radius / UNIT_KINDS[units.kind[id]].radius;
    const size = girth * this.scale * (1 - memory.arrival[id] / ARRIVAL_SECONDS);
    const sprite = UNIT_PUPPETS[units.kind[id]][units.team[id]].sprite(pose, facing);
    frame.field.stretch(
      sprite,
      x,
      y,
      mirrorFor(facing) * size * (1 + hurt * 0.1),
      size,
      UNTINTED,
      0,
      hurt * 0.5,
    );
    if (kind.radius >= BARRED_RADIUS && units.health[id] < 1 && frame.pixel < FINE_DETAIL) {
      healthBar(
        frame.field,
        x,
        units.y[id] - kind.radius * 2,
        1,
        0.09,
        units.health[id],
        TEAM_MARK[units.team[id]],
      );
    }
  }

  /** Runs a unit's round of strikes at its kind's true pace, and returns its pose. */
  private fight(frame: Frame, id: number, worldSeconds: number): number {
    const { nextStrike } = this.memory;
    const { strikeInterval, braces } = this.kinds[this.memory.kind[id]];
    nextStrike[id] -= worldSeconds;
    if (nextStrike[id] < 0) {
      nextStrike[id] = strikeInterval;
      this.strike(frame, id);
    }
    if (nextStrike[id] > strikeInterval - STRIKE_SECONDS) return STRIKING;
    // A pike stays level between thrusts.
    return nextStrike[id] < WIND_UP_SECONDS || braces > 1 ? WINDING_UP : STANDING;
  }

  /** A catapult's pose. It swings only for a real stone, and waits wound up until then. */
  private reload(id: number, worldSeconds: number): number {
    const { nextStrike, kind } = this.memory;
    nextStrike[id] -= worldSeconds;
    const left = nextStrike[id] / this.kinds[kind[id]].strikeInterval;
    return left > 2 / 3 ? STRIKING : left > 1 / 3 ? STANDING : WINDING_UP;
  }

  private strike({ scene: { units }, pixel }: Frame, id: number): void {
    const { sparks } = this.effects;
    const { radius, reach, ranged, splash } = this.kinds[units.kind[id]];
    const angle = units.facing[id] + (Math.random() - 0.5) * 0.25;
    const x = units.x[id] + Math.cos(angle) * radius;
    const y = units.y[id] + Math.sin(angle) * radius - radius * 0.6;
    const team = units.team[id];
    if (ranged) {
      sparks.add(LOOKS.arrow, x, y, REMAINS[team].arrow, angle, reach / LOOKS.arrow.travel);
      return;
    }
    const hitX = x + Math.cos(angle) * (reach + radius / 2);
    const hitY = y + Math.sin(angle) * (reach + radius / 2);
    sparks.add(LOOKS.glint, hitX, hitY, COLOUR.fire, angle);
    if (pixel > FINE_DETAIL) return;
    sparks.add(LOOKS.slash, x, y, TEAM_GLOW[team], angle - 0.3, 0.45 + radius * 1.5);
    if (splash > 0) sparks.burst(LOOKS.smoke, 5, hitX, hitY + radius * 0.6, COLOUR.dust, splash);
  }

  private fall({ view, pixel }: Frame, id: number): void {
    const { memory } = this;
    memory.known[id] = 0;
    const x = memory.x[id];
    const y = memory.y[id];
    if (!isInView(view, x, y, 12)) return;
    const { sparks, scars } = this.effects;
    const { radius } = this.kinds[memory.kind[id]];
    const team = memory.team[id];
    scars.add(LOOKS.stain, x, y + radius / 2, REMAINS[team].stain, id, radius);
    sparks.add(LOOKS.flash, x, y - radius / 2, TEAM_GLOW[team], 0, radius * 2.4);
    if (pixel > FINE_DETAIL) return;
    scars.add(CORPSES[memory.kind[id]][team], x, y, CORPSE_SHADE, Math.random() * 7);
    sparks.burst(LOOKS.debris, 5, x, y, REMAINS[team].debris, radius * 3);
    sparks.burst(LOOKS.ember, 2, x, y, TEAM_GLOW[team]);
  }
}
