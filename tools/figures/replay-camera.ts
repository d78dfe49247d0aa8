// Runs in the page that `matches.ts` opens: it plays recordings with the game's renderer, a frame at a time.
import type { Vec } from "@nexusfall/shared/math/vec";
import { createContext2D } from "../../client/render/gpu/atlas.ts";
import { takeRenderer } from "../../client/render/startup.ts";
import { openFile } from "../../client/replay/file-source.ts";
import { Replay } from "../../client/replay/replay.ts";
import { seatsOf } from "../../client/ui/match/seats.ts";

export interface Take {
  /** A recording's bytes, in base 64. */
  file: string;
  /** Of the first frame. */
  tick: number;
  frames: number;
  framesASecond: number;
  centre: Vec;
  /** The world units across the picture. */
  span: number;
}

/** It plays this long before the first frame, so that sparks and scars are there. */
const RUN_UP_SECONDS = 1.5;

const opening = takeRenderer().finished;

/** Gives each frame as the address of a PNG. */
async function film({ file, tick, frames, framesASecond, centre, span }: Take): Promise<string[]> {
  const renderer = await opening;
  renderer.attach(document.body);
  renderer.shake = false;
  const { camera } = renderer;
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  const replay = new Replay(
    await openFile(new Blob([Uint8Array.from(atob(file), (char) => char.charCodeAt(0))])),
  );
  const runUp = Math.round(RUN_UP_SECONDS * framesASecond);
  replay.seek(tick - (runUp * replay.tickRate) / framesASecond);
  const pictures: string[] = [];
  for (let frame = -runUp; frame < frames; ) {
    const scene = replay.advance(1 / framesASecond);
    if (replay.trouble) throw new Error(`The recording is ${replay.trouble}.`);
    if (!scene || replay.waitedSeconds > 0) {
      await new Promise((resolve) => setTimeout(resolve));
      continue;
    }
    camera.zoomAt(centre, innerWidth / span / camera.pixelsPerUnit);
    camera.lookAt(centre);
    const names = seatsOf(replay).map(({ name }) => name);
    renderer.draw(scene, 1 / framesASecond, names);
    if (frame++ >= 0) pictures.push(canvas.toDataURL());
  }
  replay.close();
  return pictures;
}

/** Lays pictures out in rows, each with its caption, and gives the address of a JPEG. */
async function sheet(tiles: [picture: string, caption: string][], columns: number): Promise<string> {
  const images = await Promise.all(
    tiles.map(async ([picture]) => createImageBitmap(await (await fetch(picture)).blob())),
  );
  const [across, down] = [images[0].width + 4, images[0].height + 4];
  const context = createContext2D(columns * across - 4, Math.ceil(tiles.length / columns) * down - 4);
  Object.assign(context, { font: "600 20px sans-serif", fillStyle: "#fff", lineWidth: 5, lineJoin: "round" });
  images.forEach((image, index) => {
    const [x, y] = [(index % columns) * across, Math.floor(index / columns) * down];
    context.drawImage(image, x, y);
    context.strokeText(tiles[index][1], x + 12, y + 28);
    context.fillText(tiles[index][1], x + 12, y + 28);
  });
  return context.canvas.toDataURL("image/jpeg", 0.8);
}

const replayCamera = { film, sheet };

declare global {
  interface Window {
    replayCamera: typeof replayCamera;
  }
}
window.replayCamera = replayCamera;
