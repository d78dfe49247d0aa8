import { signal } from "@preact/signals";
import type { Stage } from "../ui/match/stage.ts";
import type { Replay } from "./replay.ts";

export const CLIP_SECONDS = 12;
/** For the last blow's sparks. */
const AFTER_THE_END_MS = 1500;
const FRAMES_A_SECOND = 30;
/** Thousands of small figures in motion take more than a browser allows by default. */
const BITS_A_SECOND = 8_000_000;
/**
 * Chrome's H.264 cannot be decoded past a change of size, and the canvas follows the window a frame later.
 * A hidden tab draws nothing, and would be filmed standing still until it was shown again.
 */
const ENDING_EVENTS = ["resize", "visibilitychange"];
/** H.264 plays wherever a clip is sent, but not every browser can make it. */
const FORMATS = [
  "video/mp4;codecs=avc1.640028,mp4a.40.2",
  "video/webm;codecs=vp8,opus",
  "video/webm",
  "video/mp4",
];

export function canRecordClips(): boolean {
  return formatOf() !== undefined;
}

function formatOf(): string | undefined {
  return globalThis.MediaRecorder && FORMATS.find((format) => MediaRecorder.isTypeSupported(format));
}

/** A few seconds of the picture and its sound, filmed as they play. */
export class Clip {
  /** The video, once it is done. */
  readonly file = signal<File | "failed" | null>(null);
  private readonly recorder: MediaRecorder;
  private readonly pixelRatio = devicePixelRatio;
  private endsAtMs = performance.now() + 1000 * CLIP_SECONDS;

  constructor(
    stage: Stage,
    private readonly replay: Replay,
    onDone: () => void,
  ) {
    const stream = (stage.playfield.querySelector("canvas") as HTMLCanvasElement).captureStream(
      FRAMES_A_SECOND,
    );
    const sound = stage.sound.capture();
    for (const track of sound?.stream.getAudioTracks() ?? []) stream.addTrack(track);
    const format = formatOf() as string;
    // A browser waits for ever for a track that the format names and the stream lacks.
    const mimeType = sound ? format : format.split(",")[0];
    const type = format.split(";")[0];
    const seconds = Math.floor(replay.tick / replay.tickRate);
    const name = `nexusfall-${replay.source.index.header.id.slice(0, 6)}-${seconds}s.${type.split("/")[1]}`;
    const parts: Blob[] = [];
    this.recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_A_SECOND });
    this.recorder.ondataavailable = ({ data }) => parts.push(data);
    const stop = (): void => this.stop();
    this.recorder.onstop = () => {
      for (const event of ENDING_EVENTS) removeEventListener(event, stop);
      sound?.stop();
      for (const track of stream.getTracks()) track.stop();
      const video = new File(parts, name, { type });
      this.file.value = video.size > 0 ? video : "failed";
      onDone();
    };
    this.recorder.start();
    for (const event of ENDING_EVENTS) addEventListener(event, stop);
  }

  get isRecording(): boolean {
    return this.recorder.state === "recording";
  }

  get secondsLeft(): number {
    return Math.max(0, Math.ceil((this.endsAtMs - performance.now()) / 1000));
  }

  /** Call once a frame. */
  update(): void {
    const { isPlaying, isAtEnd, tick, firstTick } = this.replay;
    if (!isPlaying && (isAtEnd || tick === firstTick))
      this.endsAtMs = Math.min(this.endsAtMs, performance.now() + AFTER_THE_END_MS);
    // On another screen the canvas changes size too.
    if (this.secondsLeft === 0 || this.pixelRatio !== devicePixelRatio) this.stop();
  }

  stop(): void {
    if (this.isRecording) this.recorder.stop();
  }
}
