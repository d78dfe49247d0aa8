import "./replay-bar.css";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { CameraChoice } from "../ui/match/camera-choice.tsx";
import { polled } from "../ui/polled.ts";
import { formatClock, formatCount } from "../ui/text/format.ts";
import { text } from "../ui/text/text.ts";
import { Button } from "../ui/widgets/button.tsx";
import { Icon } from "../ui/widgets/icon.tsx";
import { codeLabel } from "../ui/widgets/key-cap.tsx";
import { HelpDialog } from "./help-dialog.tsx";
import { COMMANDS, type CommandName, type Remote } from "./remote.ts";
import { type Replay, SPEEDS } from "./replay.ts";
import { ShareDialog } from "./share-dialog.tsx";
import { Timeline } from "./timeline.tsx";
import { words } from "./words.ts";

/** A shorter wait for a segment is not worth a word. */
const PATIENCE_SECONDS = 0.8;

/** A button that took the focus would be pressed again by the space bar. */
function isOnButton({ target }: MouseEvent): boolean {
  return target instanceof Element && target.closest("button") !== null && !target.closest("dialog");
}

/** The timeline, the controls and the cameras. `children` go above them, on the right. */
export function ReplayBar({
  remote,
  children,
}: {
  remote: Remote;
  children?: ComponentChildren;
}): JSX.Element {
  const { replay, stage, dialog } = remote;
  const isPlaying = polled(() => replay.isPlaying);
  const resting = polled(() => (remote.isResting ? (replay.isLive ? "live" : "past") : undefined));
  const closeDialog = (): void => {
    dialog.value = null;
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus from its buttons
    <div
      class="replay-bar"
      data-resting={resting}
      onMouseDown={(event) => isOnButton(event) && event.preventDefault()}
    >
      <div class="above">
        <Status remote={remote} />
        {children}
      </div>
      <div class="panel">
        <Timeline replay={replay} />
        <div class="row transport">
          <CommandButton
            remote={remote}
            name="backwards"
            isOn={polled(() => replay.isBackwards && replay.isPlaying)}
          >
            <Icon name="backwards" />
          </CommandButton>
          <CommandButton remote={remote} name="stepBack">
            <Icon name="stepBack" />
          </CommandButton>
          <CommandButton remote={remote} name="pause" label={isPlaying ? undefined : words().play}>
            <Icon name={isPlaying ? "pause" : "play"} />
          </CommandButton>
          <CommandButton remote={remote} name="stepOn">
            <Icon name="step" />
          </CommandButton>
          <SpeedChoice replay={replay} />
          <span class="note clock">
            {polled(
              () =>
                `${formatClock(replay.tick / replay.tickRate)} / ${formatClock(replay.lastTick / replay.tickRate)}`,
            )}
          </span>
        </div>
        <CameraChoice stage={stage} />
        <div class="row extras">
          <LiveButton replay={replay} />
          <CommandButton remote={remote} name="share">
            <Icon name="share" />
          </CommandButton>
          <Button
            class="square help"
            icon="keyboard"
            aria-label={text.settings.controls}
            title={text.settings.controls}
            onClick={() => {
              dialog.value = "help";
            }}
          />
        </div>
      </div>
      {dialog.value === "share" && <ShareDialog remote={remote} onClose={closeDialog} />}
      {dialog.value === "help" && <HelpDialog onClose={closeDialog} />}
    </div>
  );
}

interface CommandButtonProps {
  remote: Remote;
  name: CommandName;
  label?: string;
  isOn?: boolean;
  children: ComponentChildren;
}

function CommandButton({
  remote,
  name,
  label = words().commands[name],
  isOn,
  children,
}: CommandButtonProps): JSX.Element {
  const { keys, run } = COMMANDS[name];
  const title = `${label} (${codeLabel(keys[0])})`;
  return (
    <Button class="square" aria-label={label} title={title} aria-pressed={isOn} onClick={() => run(remote)}>
      {children}
    </Button>
  );
}

function SpeedChoice({ replay }: { replay: Replay }): JSX.Element {
  const wasPointedAt = useRef(false);
  return (
    <select
      onPointerDown={() => {
        wasPointedAt.current = true;
      }}
      aria-label={words().speed}
      title={words().speed}
      value={polled(() => replay.speed)}
      onChange={({ currentTarget: select }) => {
        replay.setSpeed(Number(select.value));
        // The present cannot be hurried.
        select.value = String(replay.speed);
        // Or it would take the keys that pause and choose a camera.
        if (wasPointedAt.current) select.blur();
        wasPointedAt.current = false;
      }}
    >
      {SPEEDS.map((speed) => (
        <option key={speed} value={speed}>
          {formatCount(speed)}×
        </option>
      ))}
    </select>
  );
}

function LiveButton({ replay }: { replay: Replay }): JSX.Element | null {
  if (!polled(() => replay.hasPresent)) return null;
  return (
    <Button class="live" aria-pressed={polled(() => replay.isLive)} onClick={() => replay.goLive()}>
      {words().live}
    </Button>
  );
}

/** Why the picture stands still, or that it is being filmed. */
function Status({ remote: { replay, clip } }: { remote: Remote }): JSX.Element {
  const filming = clip.value;
  const secondsLeft = polled(() => (filming?.isRecording ? filming.secondsLeft : null));
  const trouble = polled(() => {
    if (replay.trouble) return words().troubles[replay.trouble];
    if (replay.waitedSeconds < PATIENCE_SECONDS) return null;
    return replay.source.trouble ? text.endings[replay.source.trouble] : words().loading;
  });
  return (
    <>
      {trouble && (
        <p class="notice" role="alert">
          {trouble}
        </p>
      )}
      {secondsLeft !== null && (
        <Button class="filming" onClick={() => filming?.stop()}>
          {words().stopClip(secondsLeft)}
        </Button>
      )}
    </>
  );
}
