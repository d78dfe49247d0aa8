import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { saveFile } from "../ui/files.ts";
import { replayPath } from "../ui/routes.ts";
import { formatClock } from "../ui/text/format.ts";
import { text } from "../ui/text/text.ts";
import { Button, DefaultButton } from "../ui/widgets/button.tsx";
import { CopyField } from "../ui/widgets/copy-field.tsx";
import { Dialog } from "../ui/widgets/dialog.tsx";
import { CLIP_SECONDS, canRecordClips } from "./clip.ts";
import type { Remote } from "./remote.ts";
import { saveRecording } from "./save.ts";
import { words } from "./words.ts";

/** The replay stands still behind it, so that the link and the clip are of the moment that was chosen. */
export function ShareDialog({ remote, onClose }: { remote: Remote; onClose: () => void }): JSX.Element {
  const { replay, stage } = remote;
  const { header } = replay.source.index;
  const [seconds] = useState(Math.floor((10 * replay.tick) / replay.tickRate) / 10);
  const [wasGoingBackwards] = useState(replay.isPlaying && replay.isBackwards);
  const file = remote.clip.value?.file.value;
  useLayoutEffect(() => {
    if (replay.isLive || replay.isPaused) return;
    replay.isPaused = true;
    return () => {
      replay.isPaused = false;
    };
  }, [replay]);
  return (
    <Dialog class="replay-share" title={words().commands.share} onClose={onClose}>
      {replay.source.isShared && (
        <div class="stack">
          <CopyField
            label={words().linkToMoment(formatClock(seconds))}
            link={stage.shareLinks.to(replayPath(header.id, seconds))}
          />
          {!header.roomId && <p class="note">{words().privateLink}</p>}
          {stage.shareLinks.reach.value === "thisComputer" && <p class="note">{text.localLink}</p>}
        </div>
      )}
      <p class="note">{canRecordClips() && file !== "failed" ? words().clipNote : words().clipFailed}</p>
      <footer>
        {replay.source.isShared && (
          <Button icon="download" onClick={() => saveRecording(header)}>
            {words().download}
          </Button>
        )}
        <Button icon="film" disabled={!canRecordClips()} onClick={() => remote.recordClip(wasGoingBackwards)}>
          {words().makeClip(CLIP_SECONDS)}
        </Button>
        {file && file !== "failed" && (
          <DefaultButton onClick={() => saveFile(file)}>{words().saveClip}</DefaultButton>
        )}
      </footer>
    </Dialog>
  );
}
