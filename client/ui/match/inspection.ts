import type { MatchLink } from "../../net/match-link.ts";
import type { Scene } from "../../net/scene.ts";
import type { Camera } from "../../render/camera.ts";

interface Inspection {
  readonly link: MatchLink;
  readonly scene: Scene;
  readonly camera: Camera;
}

declare global {
  interface Window {
    /** The match on screen, for the browser's console and for tests. */
    readonly nexusfall?: Inspection;
  }
}

export function inspect(match: Inspection & { signal: AbortSignal }): void {
  const get = (): Inspection => ({ link: match.link, scene: match.scene, camera: match.camera });
  Object.defineProperty(window, "nexusfall", { get, configurable: true });
  match.signal.addEventListener("abort", () => Reflect.deleteProperty(window, "nexusfall"));
}
