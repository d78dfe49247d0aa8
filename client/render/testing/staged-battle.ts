import { arenaTerrain } from "@nexusfall/shared/content/arenas";
import type { Barrage } from "@nexusfall/shared/content/bosses/barrage";
import { DRAGON, DRAGON_BARRAGES, DRAGON_CHARGE } from "@nexusfall/shared/content/bosses/dragon";
import { CLASS_NAMES, type ClassName, classId } from "@nexusfall/shared/content/heroes/classes";
import type { DeployableKind } from "@nexusfall/shared/content/heroes/deployables";
import { loadoutOf } from "@nexusfall/shared/content/heroes/loadout";
import { MISSILES, type Missile } from "@nexusfall/shared/content/heroes/missiles";
import { type UpgradeName, upgradeId } from "@nexusfall/shared/content/heroes/upgrades";
import type { ArenaName, SizeName } from "@nexusfall/shared/content/match";
import { BLUE, RED } from "@nexusfall/shared/content/teams";
import type { Terrain } from "@nexusfall/shared/content/terrain";
import { ATTACKING, MOVING, UNIT_KINDS } from "@nexusfall/shared/content/units";
import { Random } from "@nexusfall/shared/math/random";
import { distanceToRect } from "@nexusfall/shared/math/shapes";
import type { Vec } from "@nexusfall/shared/math/vec";
import { add, distance, fromAngle, normalize, subtract } from "@nexusfall/shared/math/vec";
import type { Hazard } from "@nexusfall/shared/motion/hazards";
import { NO_TRAVEL } from "@nexusfall/shared/motion/hazards";
import { anglesOf } from "@nexusfall/shared/motion/shots";
import { LIVE_RULES } from "../../net/rules.ts";
import type { DeployableView, HeroView, Scene, ShotView, UnitsView } from "../../net/scene.ts";

export function emptyScene(terrain: Terrain = arenaTerrain("causeway", "battle"), capacity = 4096): Scene {
  const bytes = (): Uint8Array => new Uint8Array(capacity);
  const floats = (): Float32Array => new Float32Array(capacity);
  const units: UnitsView = {
    ...{ slots: 0, alive: bytes(), generation: bytes(), team: bytes(), kind: bytes(), state: bytes() },
    ...{ x: floats(), y: floats(), facing: floats(), health: floats() },
  };
  const nexuses = terrain.nexuses.map((site) => ({ ...site, health: 1, shielded: false }));
  return {
    ...{
      round: 1,
      time: 0,
      jumped: false,
      pace: 1,
      rules: LIVE_RULES,
      terrain,
      nexuses,
      units,
      self: null,
      boss: null,
    },
    ...{
      heroes: [],
      hazards: [],
      deployables: [],
      props: [],
      outposts: [],
      shots: [],
      fired: [],
      bursts: [],
      stones: [],
      events: [],
    },
  };
}

export function addUnit(
  { units }: Scene,
  team: number,
  kind: number,
  x: number,
  y: number,
  state = MOVING,
): number {
  const id = units.slots++;
  units.alive[id] = 1;
  units.team[id] = team;
  units.kind[id] = kind;
  units.x[id] = x;
  units.y[id] = y;
  units.facing[id] = team === BLUE ? 0 : Math.PI;
  units.health[id] = 1;
  units.state[id] = state;
  return id;
}

export function addHero(scene: Scene, x: number, y: number, className: ClassName = "ranger"): HeroView {
  const id = scene.heroes.length;
  const hero: HeroView = {
    ...loadoutOf(classId(className)),
    id,
    className,
    team: BLUE,
    x,
    y,
    aim: 0,
    health: 1,
    dashing: false,
    dashCooldown: 0,
    leapLeft: 0,
    shieldLeft: 0,
    isRevived: false,
    retinue: 0,
  };
  scene.heroes.push(hero);
  return hero;
}

/** Gives a hero these upgrades. */
export function upgrade(hero: HeroView, ...names: UpgradeName[]): HeroView {
  return Object.assign(hero, loadoutOf(classId(hero.className), names.map(upgradeId)));
}

/** It has stood for a second, and has as long to go. */
export function addDeployable(
  scene: Scene,
  hero: HeroView,
  kind: DeployableKind,
  { x, y }: Vec,
  radius: number,
): DeployableView {
  const { time, deployables } = scene;
  const key = `${kind} ${deployables.length}`;
  const thing = {
    key,
    kind,
    hero: hero.id,
    team: hero.team,
    x,
    y,
    radius,
    angle: hero.aim,
    from: time - 1,
    until: time + 1,
    health: 1,
  };
  deployables.push(thing);
  return thing;
}

export function shotOf(
  hero: HeroView,
  flown: number,
  angle = hero.aim,
  missile: Missile = hero.abilities.weapon,
): ShotView {
  return {
    ...add(hero, fromAngle(angle, flown)),
    angle,
    hero: hero.id,
    missile,
    flown,
    reach: missile.range,
  };
}

export function addBoss(scene: Scene, x: number, y: number): NonNullable<Scene["boss"]> {
  scene.boss = {
    kind: DRAGON,
    x,
    y,
    velocity: { x: 0, y: 0 },
    team: RED,
    health: 1,
    phase: "orbit",
    stage: 0,
    targetId: 0,
    depth: 0,
    parts: [],
    strain: 0,
  };
  return scene.boss;
}

export function volley(kind: Barrage, { x, y }: Vec, angle: number, time: number): Hazard {
  return { kind, x, y, time, seconds: kind.life, direction: fromAngle(angle), ...NO_TRAVEL };
}

export function charge(from: Vec, to: Vec, time: number): Hazard {
  const line = { direction: normalize(subtract(to, from)), distance: distance(from, to) };
  return { kind: DRAGON_CHARGE, x: from.x, y: from.y, time, seconds: 1, ...NO_TRAVEL, ...line };
}

const FRONT_DEPTH = 4;
/** The upgrades that draw the most. */
const LATE_BUILD: UpgradeName[] = [
  "splitShot",
  "splitShot",
  "chain",
  "explosive",
  "blades",
  "blades",
  "warCry",
  "bulwark",
];
const [RING] = DRAGON_BARRAGES.filter(({ name }) => name === "ring");

/** A battle with no server: armies that march, fight, bleed and die, eight late-game heroes, and a boss amid its bullets. */
export class StagedBattle {
  readonly scene: Scene;
  private readonly random = new Random(5);

  constructor(
    size: SizeName,
    units: number,
    private readonly bullets: number,
    arena: ArenaName = "causeway",
  ) {
    this.scene = emptyScene(arenaTerrain(arena, size));
    const { scene, random } = this;
    const { width, height, walls } = scene.terrain;
    while (scene.units.slots < units) {
      const team = scene.units.slots % 2;
      const depth = 0.4 + random.next() ** 1.5 * width * 0.3;
      const spot = { x: width / 2 + (team === BLUE ? -depth : depth), y: random.between(1, height - 1) };
      if (walls.some((wall) => distanceToRect(spot, wall) < 0.5)) continue;
      const kind = random.next() < 0.05 ? 2 : random.below(3) % 2;
      addUnit(scene, team, kind, spot.x, spot.y, depth < FRONT_DEPTH ? ATTACKING : MOVING);
    }
    scene.time = 60;
    for (let seat = 0; seat < 8; seat++) {
      const [x, y] = [width / 2 - 4 - seat, height / 2 + (seat % 2 ? seat : -seat)];
      const hero = upgrade(addHero(scene, x, y, CLASS_NAMES[seat % CLASS_NAMES.length]), ...LATE_BUILD);
      hero.retinue = hero.stats.retinue * 20;
      addDeployable(scene, hero, "fire", { x: x + 8, y }, 2).until = Infinity;
    }
    scene.self = scene.heroes[0];
    addBoss(scene, 0, 0);
    this.step(0);
  }

  step(seconds: number): void {
    const { scene, random } = this;
    const { units, heroes } = scene;
    scene.time += seconds;
    for (let id = 0; id < units.slots; id++) {
      if (units.state[id] === MOVING) {
        units.facing[id] += seconds * 2;
        units.x[id] += Math.cos(units.facing[id]) * UNIT_KINDS[units.kind[id]].speed * seconds * 0.3;
        units.y[id] += Math.sin(units.facing[id]) * UNIT_KINDS[units.kind[id]].speed * seconds * 0.3;
      } else if (random.next() < seconds) {
        units.health[id] -= 0.21;
        if (units.health[id] > 0) continue;
        units.health[id] = 1;
        units.generation[id]++;
      }
    }
    const orbit = scene.time * 1.5;
    Object.assign(scene.boss ?? {}, add(heroes[0], fromAngle(orbit, 7.5)), {
      velocity: fromAngle(orbit + Math.PI / 2, 11),
    });
    const { bullets, life } = RING;
    const volleys = Math.ceil(this.bullets / bullets);
    scene.hazards = Array.from({ length: volleys }, (_, index) => {
      const age = (scene.time + (index * life) / volleys) % life;
      return volley(RING, add(heroes[0], fromAngle(index, 7.5)), index, scene.time - age);
    });
    scene.shots = heroes.flatMap((hero) => {
      const { weapon } = hero.abilities;
      const flown = (scene.time * weapon.speed + hero.id) % weapon.range;
      return anglesOf(weapon, hero.aim).map((angle) => shotOf(hero, flown, angle));
    });
    scene.bursts = scene.shots.filter(() => random.next() < seconds * 3);
    scene.fired = scene.bursts.map((shot) => ({ ...shot, missile: MISSILES.arc, reach: 3 }));
  }
}
