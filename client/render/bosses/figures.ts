import type { BossName } from "@nexusfall/shared/content/bosses/kinds";
import type { Effects } from "../layers/effects.ts";
import type { BossFigure } from "./boss-figure.ts";
import { ColossusFigure } from "./colossus/figure.ts";
import { DragonFigure } from "./dragon/figure.ts";
import { WyrmFigure } from "./wyrm/figure.ts";

export const BOSS_FIGURES: Record<BossName, new (effects: Effects) => BossFigure> = {
  dragon: DragonFigure,
  wyrm: WyrmFigure,
  colossus: ColossusFigure,
};
