import { type RoomRecording, roomPath } from "@nexusfall/shared/recording/addresses";
import { ConnectionError } from "../net/ending.ts";
import type { Page } from "../ui/lazy-page.tsx";
import { download, downloadJson } from "./download.ts";
import { Replay } from "./replay.ts";
import { ASK_AGAIN_MS, persistently, wait } from "./retry.ts";
import { ServerSource } from "./server-source.ts";
import type { Viewer } from "./viewer.ts";
import { firstSceneOf, type Opening, showViewer } from "./viewer-page.tsx";
import { words } from "./words.ts";

const NOTICE_SECONDS = 10;
/** A match names its recording within a second of its start, if it has one. */
const ASKS_FOR_A_RECORDING = 3;
const BETWEEN_ROUNDS_MS = 2000;

/** A match that has no room for another socket, watched through its recordings, round after round. */
export function followPage(roomId: string, isClean: boolean): Page {
  return (root, pageSignal) => {
    let isWaiting = false;

    /** The round that is being played, once that is another than `lastId`. */
    async function nextRound({ signal, report }: Opening, lastId = ""): Promise<Replay> {
      for (let misses = 0; misses < ASKS_FOR_A_RECORDING; ) {
        const ask = (): Promise<RoomRecording> => downloadJson(roomPath(roomId), signal);
        const { id, waiting } = await persistently(ask, signal, report);
        isWaiting = waiting;
        if (id && id !== lastId) {
          const source = await persistently(() => ServerSource.open(id, download, signal), signal, report);
          void source.follow(signal);
          const replay = new Replay(source);
          replay.catchUp();
          return replay;
        }
        if (!id && !waiting) misses++;
        await wait(id || waiting ? BETWEEN_ROUNDS_MS : ASK_AGAIN_MS, signal);
      }
      throw new ConnectionError("tooManySpectators");
    }

    async function keepFollowing(viewer: Viewer, opening: Opening): Promise<never> {
      const { signal } = opening;
      // Someone who is looking back, or sharing, is left to it.
      const untilDone = async (): Promise<void> => {
        while (!viewer.shown.isAtEnd || viewer.remote.value.isBusy) await wait(ASK_AGAIN_MS / 4, signal);
      };
      for (;;) {
        await untilDone();
        const replay = await nextRound(opening, viewer.shown.source.index.header.id).finally(untilDone);
        await firstSceneOf(replay, signal);
        viewer.show(replay);
      }
    }

    const endOn =
      (opening: Opening) =>
      (error: unknown): never => {
        if (error instanceof ConnectionError) opening.end(error.reason);
        throw error;
      };

    showViewer(root, pageSignal, {
      open: (opening) => nextRound(opening).catch(endOn(opening)),
      begin: (viewer, opening) => {
        viewer.news.notify(() => words().following, NOTICE_SECONDS);
        keepFollowing(viewer, opening).catch((error) => {
          if (!opening.signal.aborted)
            opening.end(error instanceof ConnectionError ? error.reason : "matchOver");
        });
      },
      doing: () => (isWaiting ? words().notStarted : words().following),
      isFollower: true,
      isClean,
    });
  };
}
