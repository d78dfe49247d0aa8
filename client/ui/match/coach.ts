import type { EffectName } from "@nexusfall/shared/content/heroes/abilities";
import { distance } from "@nexusfall/shared/math/vec";
import type { HeroState } from "@nexusfall/shared/protocol/hero-state";
import type { Intent } from "../../input/hero-controls.ts";
import type { HeroView, Scene } from "../../net/scene.ts";
import { recall, remember } from "../preferences.ts";
import type { Action } from "../widgets/key-cap.tsx";

export interface Lesson {
  /** Its hint, and what it is remembered as. */
  name: "dodge" | "move" | "fire" | "dash" | "energy" | "revive" | "overview" | EffectName;
  /** The control that it is about. */
  action: Action;
}

/** A hint that is ignored for this long makes way for the next, until the next match. */
const PATIENCE_SECONDS = 7;
/** A hint that is followed stays a moment, so that it can be read. */
const LINGER_SECONDS = 0.9;
/** A fallen ally this near is worth a word. */
const REVIVE_NOTICED = 16;

type Pupil = Pick<HeroState, "health" | "energy">;
type Surroundings = Pick<Scene, "self" | "boss" | "heroes">;

/** Teaches the controls one at a time, and remembers what the player has shown that they know. */
export class Coach {
  lesson: Lesson | null = null;
  private readonly learned = new Set(recall("learned")?.split(" "));
  private readonly shownSeconds = new Map<Lesson["name"], number>();
  private lingerSeconds = 0;

  /** The hint on screen has just been followed. */
  get followed(): boolean {
    return this.lesson !== null && this.learned.has(this.lesson.name);
  }

  /** `hero` is null while there is nothing to control, or a hint could not be seen. */
  observe(
    hero: Pupil | null,
    scene: Surroundings,
    intent: Pick<Intent, "input" | "overview">,
    seconds: number,
  ): void {
    if (!hero || !scene.self || hero.health === 0) {
      this.lesson = null;
      return;
    }
    const open = this.lessonsFor(hero, scene.self, scene, intent).filter(
      ({ name, applies = true }) => applies && !this.learned.has(name),
    );
    for (const { name, isTried } of open) if (isTried) this.learn(name);

    this.lingerSeconds = this.followed ? this.lingerSeconds + seconds : 0;
    if (this.followed && this.lingerSeconds < LINGER_SECONDS) return;
    const shown = ({ name }: Lesson): number => this.shownSeconds.get(name) ?? 0;
    const next = open.find((lesson) => !lesson.isTried && shown(lesson) < PATIENCE_SECONDS) ?? null;
    if (next?.name !== this.lesson?.name) this.lesson = next;
    if (next) this.shownSeconds.set(next.name, shown(next) + seconds);
  }

  /** The most pressing first. */
  private lessonsFor(
    hero: Pupil,
    self: HeroView,
    { boss, heroes }: Surroundings,
    { input, overview }: Pick<Intent, "input" | "overview">,
  ): (Lesson & { isTried: boolean; applies?: boolean })[] {
    const { skill, ultimate } = self.abilities;
    const isCharged = hero.energy >= ultimate.cost;
    const isHunted =
      boss?.targetId === self.id && boss.kind.dodgePhases.some((phase) => phase === boss.phase);
    const fallen = heroes.find(
      (ally) => ally.team === self.team && ally.health === 0 && distance(ally, self) < REVIVE_NOTICED,
    );
    return [
      { name: "dodge", action: "dash", isTried: input.dash, applies: isHunted },
      { name: "move", action: "move", isTried: input.moveX !== 0 || input.moveY !== 0 },
      { name: "fire", action: "fire", isTried: input.fire },
      { name: "dash", action: "dash", isTried: input.dash },
      { name: ultimate.effect, action: "ultimate", isTried: input.summon, applies: isCharged },
      { name: skill.effect, action: "skill", isTried: input.banner },
      { name: "revive", action: "move", isTried: fallen?.isRevived ?? false, applies: fallen !== undefined },
      {
        name: "energy",
        action: "ultimate",
        isTried: false,
        applies: !isCharged && !this.learned.has(ultimate.effect),
      },
      { name: "overview", action: "overview", isTried: overview, applies: this.learned.has(ultimate.effect) },
    ];
  }

  private learn(name: Lesson["name"]): void {
    this.learned.add(name);
    remember("learned", [...this.learned].join(" "));
  }
}
