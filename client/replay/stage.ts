import type { SpectatorControls } from "../input/spectator-controls.ts";
import type { Camera } from "../render/camera.ts";
import type { News } from "../ui/match/news.ts";
import type { MatchView } from "../ui/match/seats.ts";
import type { ShareLinks } from "../ui/match/share-links.ts";
import type { Speaker } from "../ui/match/speaker.ts";

/** The page that a replay is shown in: its own, or a live match's. */
export interface Stage {
  readonly playfield: HTMLElement;
  /** The match as the picture has it. */
  readonly shown: MatchView;
  readonly camera: Camera;
  readonly spectating: SpectatorControls;
  readonly speaker: Speaker;
  readonly news: News;
  readonly shareLinks: ShareLinks;
  readonly signal: AbortSignal;
}
