import { ID_PATTERN } from "@nexusfall/shared/recording/addresses";
import { bestTick } from "@nexusfall/shared/recording/moments";
import { ConnectionError } from "../net/ending.ts";
import { childOf } from "../ui/abort.ts";
import { onFileDropped } from "../ui/files.ts";
import type { Page } from "../ui/lazy-page.tsx";
import { mount } from "../ui/mount.ts";
import type { ReplayRoute } from "../ui/routes.ts";
import { download } from "./download.ts";
import { openFile } from "./file-source.ts";
import { LEAD_IN_SECONDS, Replay } from "./replay.ts";
import { ReplayList } from "./replay-list.tsx";
import { persistently } from "./retry.ts";
import { ServerSource } from "./server-source.ts";
import type { Viewer } from "./viewer.ts";
import { type Opening, showViewer } from "./viewer-page.tsx";
import { words } from "./words.ts";

const FAULT_NOTICE_SECONDS = 10;

/** One recording of the server's, or the list of them. A file that is dropped on either is played instead. */
export function replayPage({ id, at, clean }: ReplayRoute): Page {
  return (root, pageSignal) => {
    let view = childOf(pageSignal);
    const show = (open: (opening: Opening) => Promise<Replay>): void =>
      showViewer(root, view.signal, {
        open,
        begin: (viewer) => {
          // They would cover the very moment that the link is to.
          if (at) viewer.news.skipCameraHints();
          tellOfFault(viewer);
        },
        doing: () => words().loading,
        isClean: clean,
      });
    const playFile = (file: File): void => {
      view.abort();
      view = childOf(pageSignal);
      // A reload cannot open the file again, so it leads to the list, and so does going back.
      history.pushState(null, "", "#/replay?file");
      show(async () => new Replay(await openFile(file)));
    };
    onFileDropped(playFile, pageSignal);
    if (id) show((opening) => openShared(id, at, opening));
    else mount(<ReplayList onFile={playFile} />, root, view.signal);
  };
}

async function openShared(id: string, at: ReplayRoute["at"], { signal, report }: Opening): Promise<Replay> {
  // As when a link was cut short. The server has no such address, and its answer would pass for an outage.
  if (!new RegExp(`^${ID_PATTERN}$`).test(id)) throw new ConnectionError("matchOver");
  const source = await persistently(() => ServerSource.open(id, download, signal), signal, report);
  void source.follow(signal);
  const replay = new Replay(source);
  const { tickRate } = replay;
  replay.seek(
    at === "best" ? bestTick(source.index.segments, tickRate) - LEAD_IN_SECONDS * tickRate : at * tickRate,
  );
  return replay;
}

function tellOfFault({ shown, news }: Viewer): void {
  const { fault } = shown.source;
  if (fault)
    news.notify(() => `${words().troubles[fault.fault]} ${words().playsAsFar}`, FAULT_NOTICE_SECONDS);
}
