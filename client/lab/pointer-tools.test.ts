import { expect, test } from "vitest";
import { PointerTools } from "./pointer-tools.ts";

test("a double click with Erase takes the unit under the pointer, far from its start, and no other", () => {
  const surface = Object.assign(new EventTarget(), { setPointerCapture() {} });
  const block = { kind: "soldier", x: 5, y: 5, rows: 1, columns: 3, spacing: 1 };
  const editor = {
    scenario: { walls: [], nexuses: [], heroes: [], boss: null, units: [block] },
    edit: (scenario) => Object.assign(editor, { scenario }),
  };
  const onScreen = { slots: 3, alive: [1, 1, 1], x: [20, 21, 22], y: [5, 5, 5] };
  const tools = new PointerTools(surface, { toWorld: (point) => point }, editor, () => onScreen);
  tools.tool.value = "erase";

  const pointer = { button: 0, isPrimary: true, pointerId: 1, offsetX: 21, offsetY: 5 };
  for (const type of ["pointerdown", "pointerup", "lostpointercapture", "pointerdown", "pointerup"])
    surface.dispatchEvent(Object.assign(new Event(type), pointer));
  expect(editor.scenario.units).toMatchObject([4, 6].map((x) => ({ x, columns: 1 })));
});
