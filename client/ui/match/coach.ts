import { loadoutOf } from "@nexusfall/shared/content/heroes/classes";
import type { HeroInput } from "@nexusfall/shared/motion/hero-step";
import type { HeroState } from "@nexusfall/shared/protocol/world-state";
import type { Scene } from "../../net/scene.ts";
import { recall, remember } from "../preferences.ts";

/** The most pressing first. */
const LESSONS = ["dodge", "move", "fire", "dash", "summon", "banner", "energy"] as const;
export type Lesson = (typeof LESSONS)[number];

/** A hint that is ignored for this long makes way for the next, until the next match. */
const PATIENCE_SECONDS = 7;
/** A hint that is followed stays a moment, so that it can be read. */
const LINGER_SECONDS = 0.9;

type Pupil = Pick<HeroState, "classId" | "health" | "energy">;

/** Teaches the controls one at a time, and remembers what the player has shown that they know. */
export class Coach {
  lesson: Lesson | null = null;
  private readonly learned = new Set(recall("learned")?.split(" "));
  private readonly shownSeconds = new Map<Lesson, number>();
  private lingerSeconds = 0;

  /** The hint on screen has just been followed. */
  get followed(): boolean {
    return this.lesson !== null && this.learned.has(this.lesson);
  }

  /** `hero` is null while there is nothing to control, or a hint could not be seen. */
  observe(
    hero: Pupil | null,
    { self, boss }: Pick<Scene, "self" | "boss">,
    input: HeroInput,
    seconds: number,
  ): void {
    if (!hero || hero.health === 0) {
      this.lesson = null;
      return;
    }
    const canSummon = hero.energy >= loadoutOf(hero).abilities.ultimate.cost;
    const possible: Partial<Record<Lesson, boolean>> = {
      dodge:
        boss !== null &&
        boss.targetId === self?.id &&
        boss.kind.dodgePhases.some((phase) => phase === boss.phase),
      summon: canSummon,
      energy: !canSummon && !this.learned.has("summon"),
    };
    const open = LESSONS.filter((lesson) => !this.learned.has(lesson) && (possible[lesson] ?? true));
    const tried = {
      ...input,
      move: input.moveX !== 0 || input.moveY !== 0,
      dodge: input.dash,
      energy: false,
    };
    for (const lesson of open) if (tried[lesson]) this.learn(lesson);

    this.lingerSeconds = this.followed ? this.lingerSeconds + seconds : 0;
    if (this.followed && this.lingerSeconds < LINGER_SECONDS) return;
    const shown = (lesson: Lesson): number => this.shownSeconds.get(lesson) ?? 0;
    this.lesson = open.find((lesson) => !tried[lesson] && shown(lesson) < PATIENCE_SECONDS) ?? null;
    if (this.lesson) this.shownSeconds.set(this.lesson, shown(this.lesson) + seconds);
  }

  private learn(lesson: Lesson): void {
    this.learned.add(lesson);
    remember("learned", [...this.learned].join(" "));
  }
}
