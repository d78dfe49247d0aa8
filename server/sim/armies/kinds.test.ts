import { ATTACKING, STONE, UNIT_KINDS, unitKindId } from "@nexusfall/shared/content/units";
import { distance } from "@nexusfall/shared/math/vec";
import { describe, expect, it, test } from "vitest";
import { battle, DUMMY, RED_NEXUS, run } from "./testing/battle.ts";
import { duel } from "./testing/duel.ts";

const kind = (name) => UNIT_KINDS[unitKindId(name)];
const unit = (team, name, x, y, more = {}) => ({ team, kind: name, x, y, ...more });

// Each kind is here as a winner and as a loser.
test.each([
  ["soldier", "catapult"],
  ["catapult", "archer"],
  ["archer", "pikeman"],
  ["pikeman", "brute"],
  ["brute", "soldier"],
  ["pikeman", "rider"],
  ["rider", "archer"],
])("at equal cost the %s beats the %s", (winner, loser) => {
  expect(duel([winner, loser], 1)).toBeGreaterThan(0.1);
});

describe("a rider", () => {
  const guards = (rows) => unit("red", "soldier", 50, 27, { rows, spacing: 0.8, ...DUMMY });
  const rider = unit("blue", "rider", 40, 27, { invulnerable: true });
  const archer = unit("red", "archer", 53, 27, { hold: true });

  it("goes round a line for the archer behind it", () => {
    const { world, units } = battle({ nexuses: [RED_NEXUS], units: [rider, archer, guards(7)] });
    run(world, 6);
    expect(units.alive[1]).toBe(0);
  });

  it("fights a line that has no end within sight", () => {
    const { world, units } = battle({ nexuses: [RED_NEXUS], units: [rider, archer, guards(67)] });
    run(world, 12);
    expect(units.state[0]).toBe(ATTACKING);
    expect(units.alive[1]).toBe(1);
  });

  it("leaves a nearer soldier for a hero", () => {
    const { world } = battle({
      nexuses: [RED_NEXUS],
      units: [rider, unit("red", "soldier", 44, 27, DUMMY)],
      heroes: [{ team: "red", x: 42, y: 37 }],
    });
    run(world, 2.5);
    expect(world.heroes[0].health).toBeLessThan(world.heroes[0].maxHealth);
  });

  it("gains nothing from a pace that leaves a soldier slower than it", () => {
    const { units } = battle({ units: [rider, unit("blue", "pikeman", 30, 27)] });
    for (const id of [0, 1]) units.setPace(id, 1.5);
    expect([...units.speed]).toEqual([kind("rider").speed, 1.5 * kind("pikeman").speed]);
  });
});

describe("a catapult", () => {
  const catapult = unit("blue", "catapult", 40, 27, { invulnerable: true });

  it("throws over a wall, and hurts the enemy units at its mark only when the stone lands", () => {
    const { world, units } = battle({
      walls: [{ x: 45, y: 27, width: 1, height: 20 }],
      units: [catapult, ...[50, 51, 53].map((x) => unit("red", "pikeman", x, 27, { hold: true }))],
      heroes: [{ team: "red", x: 50, y: 28 }],
    });
    const wounds = () => [1, 2, 3].map((id) => kind("pikeman").health - units.health[id]);
    run(world, STONE.seconds - 0.1);
    expect(world.stones).toMatchObject([{ to: { x: 50, y: 27 } }]);
    expect(wounds()).toEqual([0, 0, 0]);
    run(world, 0.3);
    expect(wounds()).toEqual([kind("catapult").damage, kind("catapult").damage, 0]);
    expect(world.heroes[0].health).toBe(world.heroes[0].maxHealth);
  });

  it("throws nothing while an enemy stands beside it", () => {
    const { world } = battle({
      units: [catapult, ...[42, 49].map((x) => unit("red", "soldier", x, 27, DUMMY))],
    });
    run(world, 5, () => expect(world.stones).toEqual([]));
  });

  it("shells a nexus from afar", () => {
    const { world, units } = battle({ nexuses: [{ team: "red", x: 60, y: 27 }], units: [catapult] });
    const [nexus] = world.nexuses;
    run(world, 6);
    expect(nexus.maxHealth - nexus.health).toBe(kind("catapult").damage);
    expect(distance(units.positionOf(0), nexus)).toBeGreaterThan(kind("catapult").reach);
  });
});
