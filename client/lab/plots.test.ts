import { afterEach, expect, test, vi } from "vitest";
import { LABEL_PIXELS, Painter } from "./painter.ts";
import { ACCELERATION, plotSeries } from "./plots.ts";

afterEach(() => vi.unstubAllGlobals());

test.each([600, 20_000])(
  "on a small plot that peaks at %i, no label touches a line or another label",
  (peak) => {
    vi.stubGlobal("devicePixelRatio", 1);
    const [labels, lineXs] = [[], []];
    const recorders = {
      fillText: (_, x, y) => labels.push({ x, y }),
      moveTo: (x) => lineXs.push(x),
      lineTo: (x) => lineXs.push(x),
    };
    const context = new Proxy({}, { get: (_, name) => recorders[name] ?? (() => {}) });
    const painter = new Painter({ clientWidth: 200, clientHeight: 56, getContext: () => context });
    const flight = Array.from({ length: 10 }, (_, time) => ({ time, phase: "orbit", acceleration: peak }));
    plotSeries(painter, flight, ACCELERATION);

    expect(Math.min(...lineXs) - Math.max(...labels.map(({ x }) => x))).toBeGreaterThan(6);
    const gaps = labels.slice(1).map(({ y }, index) => labels[index].y - y);
    expect(gaps.every((gap) => gap >= LABEL_PIXELS)).toBe(true);
    expect(labels).toHaveLength(peak === 600 ? 3 : 1);
  },
);
