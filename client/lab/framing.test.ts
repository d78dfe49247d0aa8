import { expect, test } from "vitest";
import { Camera } from "../render/camera.ts";
import { Framing } from "./framing.ts";

test("what was in view stays in view when a panel opens, and the zoom returns when it closes", () => {
  const camera = new Camera();
  const framing = new Framing(camera);
  const resize = (width) => {
    camera.resize(width, 540);
    framing.update();
  };
  resize(780);
  framing.handOver();
  camera.zoomAt({ x: 390, y: 270 }, 30 / camera.pixelsPerUnit);
  framing.update();
  expect(camera.view.width).toBeCloseTo(26);

  resize(490);
  expect(camera.view.width).toBeCloseTo(26);
  resize(780);
  expect(camera.pixelsPerUnit).toBeCloseTo(30);
});
