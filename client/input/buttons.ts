/** Buttons that are read once a frame. One pressed and let go between two frames is down for one frame. */
export class Buttons<Name> {
  private readonly held = new Set<Name>();
  private readonly fresh = new Set<Name>();

  press(name: Name): void {
    if (!this.held.has(name)) this.fresh.add(name);
    this.held.add(name);
  }

  release(name: Name): void {
    this.held.delete(name);
  }

  releaseAll(): void {
    this.held.clear();
    this.fresh.clear();
  }

  isDown(name: Name): boolean {
    return this.held.has(name) || this.fresh.has(name);
  }

  /** It went down since the last frame. */
  wasPressed(name: Name): boolean {
    return this.fresh.has(name);
  }

  endFrame(): void {
    this.fresh.clear();
  }
}

/** The page hears of no key or finger that lifts while it is out of focus, so all must be let go. */
export function onFocusLost(signal: AbortSignal, release: () => void): void {
  addEventListener("blur", release, { signal });
  document.addEventListener("visibilitychange", release, { signal });
}
