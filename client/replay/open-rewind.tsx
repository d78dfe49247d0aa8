import type { MatchLink } from "../net/match-link.ts";
import type { Stage } from "../ui/match/stage.ts";
import { download } from "./download.ts";
import { Remote } from "./remote.ts";
import { ReplayBar } from "./replay-bar.tsx";
import { ASK_AGAIN_MS, persistently, wait } from "./retry.ts";
import { Rewind, type Rewinding } from "./rewind.ts";
import { ServerSource } from "./server-source.ts";

export async function openRewind(
  id: string,
  link: MatchLink,
  stage: Stage,
  signal: AbortSignal,
): Promise<Rewinding> {
  // A round's id is told before its file is there, and in its first second there is nothing to go back to.
  if (link.state.time < 1) await wait(ASK_AGAIN_MS, signal);
  const source = await persistently(() => ServerSource.open(id, download, signal), signal);
  const replay = new Rewind(source, link, signal);
  const remote = new Remote(replay, stage, signal);
  return {
    replay,
    isBusy: () => remote.isBusy,
    update: () => remote.update(),
    Bar: ({ children }) => <ReplayBar remote={remote}>{children}</ReplayBar>,
  };
}
