import { type EventKind, NOBODY } from "@nexusfall/shared/content/events";
import { isSolid } from "@nexusfall/shared/content/heroes/deployables";
import type { Vec } from "@nexusfall/shared/math/vec";
import type { BossView } from "../net/boss-view.ts";
import type { DeployableView, HeroView, PropView, Scene, ShotView } from "../net/scene.ts";
import { type BossCueKind, bossCues } from "./bosses/cues.ts";
import { gateAt, gatesOf } from "./gate-timing.ts";

export type CueKind =
  | EventKind
  | "shot"
  | "burst"
  | "dash"
  | "leapt"
  | "shieldRaised"
  | "heroHurt"
  | "heroReturned"
  | "crumbled"
  | "fuseLit"
  | "gateWarned"
  | "gateShut"
  | "gateOpened"
  | "nexusHurt"
  | BossCueKind;

/** A moment to be seen and heard. */
export interface Cue extends Vec {
  kind: CueKind;
  team: number;
  hero: number;
  /** Of a `shot` or a `burst`. */
  shot?: ShotView;
}

/** The player's own hero is drawn ahead of the server, whose word of these would come after it had moved on. */
const PREDICTED: readonly EventKind[] = ["leapLanded", "thunderDash"];

/** Turns what changed between one scene and the next into cues, for effects and sound alike. */
export class CueReader {
  private round = NaN;
  private time = 0;
  private heroes: Pick<HeroView, "health" | "dashing" | "leapLeft" | "shieldLeft">[] = [];
  private solids: DeployableView[] = [];
  private props: PropView[] = [];
  private nexusHealth: number[] = [];
  private boss: BossView | null = null;

  read(scene: Scene): Cue[] {
    const cues = scene.jumped || scene.pace < 0 || scene.round !== this.round ? [] : this.compare(scene);
    this.round = scene.round;
    this.time = scene.time;
    this.heroes = scene.heroes.map(({ health, dashing, leapLeft, shieldLeft }) => ({
      health,
      dashing,
      leapLeft,
      shieldLeft,
    }));
    this.solids = scene.deployables.filter(isSolid);
    this.props = scene.props.map((prop) => ({ ...prop }));
    this.nexusHealth = scene.nexuses.map((nexus) => nexus.health);
    this.boss = scene.boss && { ...scene.boss };
    return cues;
  }

  private compare(scene: Scene): Cue[] {
    const { self } = scene;
    const cues: Cue[] = scene.events.filter(
      ({ kind, hero }) => hero !== self?.id || !PREDICTED.includes(kind),
    );
    const cue = (kind: CueKind, { x, y }: Vec, team: number, hero = NOBODY, shot?: ShotView): void => {
      cues.push({ kind, x, y, team, hero, shot });
    };
    const teamOf = (hero: number): number => scene.heroes[hero]?.team ?? NOBODY;
    for (const shot of scene.fired) cue("shot", shot, teamOf(shot.hero), shot.hero, shot);
    for (const shot of scene.bursts) cue("burst", shot, teamOf(shot.hero), shot.hero, shot);

    for (const hero of scene.heroes) {
      const before = this.heroes[hero.id];
      if (!before) continue;
      if (hero.dashing && !before.dashing) cue("dash", hero, hero.team, hero.id);
      if (hero.leapLeft > 0 && before.leapLeft === 0) cue("leapt", hero, hero.team, hero.id);
      if (hero.shieldLeft > 0 && before.shieldLeft === 0) cue("shieldRaised", hero, hero.team, hero.id);
      if (hero.health < before.health) cue("heroHurt", hero, hero.team, hero.id);
      if (hero.health > 0 && before.health === 0) cue("heroReturned", hero, hero.team, hero.id);
      if (hero !== self || hero.health === 0 || hero.leapLeft > 0) continue;
      if (before.leapLeft > 0) cue("leapLanded", hero, hero.team, hero.id);
      if (before.dashing && !hero.dashing && hero.perks.thunderDash > 0)
        cue("thunderDash", hero, hero.team, hero.id);
    }
    const standing = new Set(scene.deployables.map(({ key }) => key));
    for (const solid of this.solids)
      if (!standing.has(solid.key)) cue("crumbled", solid, solid.team, solid.hero);
    const untils = new Map(scene.props.map(({ key, until }) => [key, until]));
    for (const prop of this.props) {
      const until = untils.get(prop.key);
      if (prop.kind === "boulder" && until === undefined) cue("crumbled", prop, NOBODY);
      if (prop.kind === "keg" && prop.until === Infinity && Number.isFinite(until))
        cue("fuseLit", prop, NOBODY);
    }
    for (const gate of gatesOf(scene.terrain)) {
      const [before, now] = [gateAt(gate, this.time), gateAt(gate, scene.time)];
      if (now.isShut !== before.isShut) cue(now.isShut ? "gateShut" : "gateOpened", gate, NOBODY);
      else if (now.isWarning && !before.isWarning) cue("gateWarned", gate, NOBODY);
    }
    scene.nexuses.forEach((nexus, index) => {
      if (nexus.health < this.nexusHealth[index]) cue("nexusHurt", nexus, nexus.team);
    });
    for (const { kind, at, team, hero } of bossCues(this.boss, this.time, scene)) cue(kind, at, team, hero);
    return cues;
  }
}
