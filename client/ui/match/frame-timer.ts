const WINDOW_MS = 500;

/** Means over the last half second: from one frame to the next, and inside the game's own code. */
export class FrameTimer {
  frameMs = 0;
  scriptMs = 0;
  private window = { startMs: performance.now(), frames: 0, busyMs: 0 };

  time(nowMs: number, frame: () => void): void {
    const { window } = this;
    const beforeMs = performance.now();
    frame();
    window.busyMs += performance.now() - beforeMs;
    window.frames++;
    if (nowMs - window.startMs < WINDOW_MS) return;
    this.frameMs = (nowMs - window.startMs) / window.frames;
    this.scriptMs = window.busyMs / window.frames;
    this.window = { startMs: nowMs, frames: 0, busyMs: 0 };
  }
}
