import { BOSS_PHASES } from "@nexusfall/shared/content/boss";
import { BOSS_NAMES } from "@nexusfall/shared/content/bosses/kinds";
import { CLASS_NAMES } from "@nexusfall/shared/content/heroes/classes";
import { DEPLOYABLE_KINDS } from "@nexusfall/shared/content/heroes/deployables";
import { UPGRADES } from "@nexusfall/shared/content/heroes/upgrades";
import { ARENA_NAMES, DIFFICULTY_NAMES, MODE_NAMES, SIZE_NAMES } from "@nexusfall/shared/content/match";
import { PROP_KIND_NAMES } from "@nexusfall/shared/content/props";
import { TWISTS, type TwistName } from "@nexusfall/shared/content/siege";
import { TEAMS } from "@nexusfall/shared/content/teams";
import { BossState } from "@nexusfall/shared/protocol/boss-state";
import { HazardState } from "@nexusfall/shared/protocol/hazard-state";
import { DeployableState, HeroState } from "@nexusfall/shared/protocol/hero-state";
import { MatchState, PlayerState } from "@nexusfall/shared/protocol/match-state";
import { NexusState, OutpostState, PropState } from "@nexusfall/shared/protocol/world-state";
import { RecordingError } from "@nexusfall/shared/recording/fault";
import type { Header } from "@nexusfall/shared/recording/header";
import { ringOf, type Tables } from "@nexusfall/shared/recording/segment";
import { NEVER, type Row } from "@nexusfall/shared/recording/tables";
import { idOf, type RecordedRules } from "./recorded-rules.ts";

const UPGRADE_NAMES: readonly string[] = UPGRADES.map(({ name }) => name);

function known<Name extends string>(names: readonly Name[], name: string): Name {
  return names[idOf(names, name)];
}

/**
 * One tick of a recording as the state that a spectator had, so that the HUD and the picture need know no difference.
 * A small thing that this version has no name for, such as an upgrade, is left out.
 */
export function stateOf(header: Header, rules: RecordedRules, tables: Tables, tick: number): MatchState {
  const [match] = tables.match.values();
  if (!match || tables.heroes.size === 0 || tables.nexuses.size < TEAMS.length)
    throw new RecordingError("damaged", "a tick has no match");
  const state = new MatchState().assign({
    ...match,
    tick,
    time: tick / header.tickRate,
    mode: known(MODE_NAMES, header.mode),
    size: known(SIZE_NAMES, header.size),
    arena: known(ARENA_NAMES, header.arena),
    difficulty: known(DIFFICULTY_NAMES, header.difficulty),
    bossName: known(BOSS_NAMES, match.bossName),
    twist: Object.hasOwn(TWISTS, match.twist) ? (match.twist as TwistName) : "",
    phase: match.phase === "over" ? "over" : "playing",
  });
  for (const { units, might } of tables.armies.values()) {
    state.armies.push(units);
    state.might.push(might);
  }
  for (const [id, player] of tables.players)
    state.players.set(id, new PlayerState().assign({ ...player, heroId: Number(id) }));
  for (const hero of tables.heroes.values()) state.heroes.push(rules.equip(heroOf(hero), hero.figures));
  for (const boss of tables.boss.values()) state.boss = bossOf(boss, tables);
  for (const nexus of tables.nexuses.values()) state.nexuses.push(new NexusState().assign(nexus));
  for (const outpost of tables.outposts.values()) state.outposts.push(new OutpostState().assign(outpost));
  for (const [key, hazard] of tables.hazards)
    if (rules.hazards[hazard.kind]?.parts.length) state.hazards.set(key, new HazardState().assign(hazard));
  for (const [key, row] of tables.deployables) {
    const deployable = withIds(row, DEPLOYABLE_KINDS);
    if (deployable.kind >= 0) state.deployables.set(key, new DeployableState().assign(deployable));
  }
  for (const [key, row] of tables.props) {
    const prop = withIds(row, PROP_KIND_NAMES);
    if (prop.kind >= 0) state.props.set(key, new PropState().assign(prop));
  }
  return state;
}

function heroOf({ class: className, build, figures: _, dashing, ...row }: Row<"heroes">): HeroState {
  const hero = new HeroState().assign({ ...row, classId: idOf(CLASS_NAMES, className), dashLeft: +dashing });
  hero.build.push(...build.map((name) => UPGRADE_NAMES.indexOf(name)).filter((id) => id >= 0));
  return hero;
}

function bossOf(row: Row<"boss">, tables: Tables): BossState {
  const phase = Math.max(0, (BOSS_PHASES as readonly string[]).indexOf(row.phase));
  const boss = new BossState().assign({ ...row, kind: idOf(BOSS_NAMES, row.kind), phase });
  boss.knots.push(...ringOf(tables));
  return boss;
}

function withIds<Thing extends { kind: string; until: number }>(
  thing: Thing,
  names: readonly string[],
): Omit<Thing, "kind"> & { kind: number } {
  return { ...thing, kind: names.indexOf(thing.kind), until: thing.until === NEVER ? Infinity : thing.until };
}
