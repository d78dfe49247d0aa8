import { around, type Context2D, defineSprite, lateSprite } from "../gpu/atlas.ts";
import { COLOUR, css, mix } from "../palette.ts";
import { ellipse, fill, linear, outlined, radial, stroke } from "./canvas.ts";
import { PINES } from "./plants.ts";
import { INK, variants } from "./variety.ts";

// What people have built. Bridges and gates decide where one can walk, so the first frame has them.

const TIMBER = { lit: 0x8c6a48, dark: 0x4c3426 };
const SNOW = 0xb4c2da;

function shape(context: Context2D, outline: string, colour: number, edge = 0.04): void {
  outlined(context, new Path2D(outline), css(colour), INK, edge);
}

/** Four planks that fill a square from -1 to 1. */
export const DECKS = variants(
  3,
  around(1),
  (context, random) => {
    fill(context, new Path2D("M-2 -2 H2 V2 H-2 Z"), css(0x241812));
    for (let left = -1; left < 1; left += 0.5) {
      const joint = random.between(-0.7, 0.7);
      fill(
        context,
        new Path2D(`M${left + 0.03} -2 h0.44 V2 h-0.44 Z`),
        css(mix(TIMBER.lit, TIMBER.dark, random.between(0.35, 0.7))),
      );
      const grain = `M${left} ${joint} h0.5 M${left + random.between(0.1, 0.4)} ${joint - 0.2} v${random.between(-0.7, -0.2)}`;
      stroke(context, new Path2D(grain), css(0x241812, 0.6), 0.03);
    }
  },
  32,
);

/** A length of it from -1 to 1, with its shadow on what is below. */
export const RAILING = defineSprite(
  { left: -1, top: -0.95, right: 1, bottom: 0.8 },
  (context) => {
    fill(
      context,
      new Path2D("M-2 0 H2 V0.8 H-2 Z"),
      linear(context, [0, 0], [0, 0.8], [0, COLOUR.ink, 0.6], [1, COLOUR.ink, 0]),
    );
    shape(context, "M-2 -0.12 H2 V0.2 H-2 Z", TIMBER.dark);
    shape(context, "M-2 -0.66 H2 V-0.5 H-2 Z", TIMBER.lit);
    for (const x of [-0.62, 0.38]) shape(context, `M${x} 0.25 V-0.85 h0.24 V0.25 Z`, TIMBER.lit);
  },
  32,
);

/** One iron-shod stake of a gate, which stands on its origin. */
export const STAKE = defineSprite(
  { left: -0.5, top: -2.1, right: 0.5, bottom: 0.3 },
  (context) => {
    const round = (lit: number, dark: number): CanvasGradient =>
      linear(context, [-0.4, 0], [0.4, 0], [0.2, lit], [1, dark]);
    outlined(
      context,
      new Path2D("M-0.4 0 Q0 0.4 0.4 0 V-1.4 H-0.4 Z"),
      round(0xa87c50, TIMBER.dark),
      INK,
      0.05,
    );
    outlined(
      context,
      new Path2D("M-0.42 -1.3 Q0 -1 0.42 -1.3 L0 -2 Z"),
      round(0xb4bccc, 0x444a60),
      INK,
      0.05,
    );
    stroke(context, new Path2D("M-0.36 -0.55 Q0 -0.25 0.36 -0.55"), css(0x343848), 0.14);
  },
  44,
);

export const BATTLEMENT = lateSprite(
  { left: -0.45, top: -0.85, right: 0.45, bottom: 0.15 },
  (context) => {
    shape(context, "M-0.38 0.08 V-0.76 H0.38 V0.08 Z", 0x5c5668);
    fill(context, new Path2D("M-0.38 -0.3 V-0.76 H0.38 V-0.3 Z"), css(SNOW));
  },
  48,
);

export const HOUSES = variants(
  2,
  { ...around(2, 0.3), top: -4.2 },
  (context, random) => {
    const eaves = -random.between(1.5, 2);
    shape(context, `M-1.55 0.1 V${eaves} H1.55 V0.1 Z`, 0x6c6068);
    stroke(context, new Path2D(`M-0.5 0.1 V${eaves} M0.5 0.1 V${eaves}`), css(0x2c2228), 0.12);
    shape(context, "M0.6 -3 V-4.05 H1.1 V-3 Z", 0x4c4454);
    const roof = new Path2D(`M-1.9 ${eaves} L-1.45 ${eaves - 1.7} H1.45 L1.9 ${eaves} Z`);
    outlined(
      context,
      roof,
      linear(context, [0, eaves - 1.7], [0, eaves], [0, 0xd0daec], [1, 0x7c8cb0]),
      INK,
      0.05,
    );
    shape(context, "M-0.28 0.1 V-1 H0.28 V0.1 Z", 0x38261e);
    for (const x of [-1.03, 1.03]) {
      fill(
        context,
        ellipse(x, -0.8, 0.8),
        radial(context, [x, -0.8], 0.8, [0, COLOUR.fire, 0.6], [1, COLOUR.fire, 0]),
      );
      shape(context, `M${x - 0.22} -0.55 v-0.55 h0.44 v0.55 Z`, 0xffc860);
    }
  },
  36,
  PINES,
);

/** An outpost's cloth, which hangs from a bar at its origin: blue's, red's, and that of neither. */
export const GONFALONS = [
  { cloth: 0x3f8fe8, hem: "V1.3 Q0 2.3 -0.65 1.3", emblem: 0xdcecfa },
  { cloth: 0x8c1618, hem: "V1.9 L0.32 1.45 L0 1.9 L-0.32 1.45 L-0.65 1.9", emblem: 0xffa53c },
  { cloth: 0x6c6a70, hem: "V1.6 H-0.65", emblem: 0x94929a },
].map(({ cloth, hem, emblem }) =>
  defineSprite(
    { left: -0.95, top: -0.15, right: 0.95, bottom: 2 },
    (context) => {
      shape(context, `M-0.65 0 H0.65 ${hem} Z`, cloth, 0.06);
      fill(
        context,
        new Path2D(
          "M-0.3 1.2 L-0.22 0.65 H-0.34 V0.32 h0.17 v0.12 h0.08 v-0.12 h0.18 v0.12 h0.08 v-0.12 h0.17 V0.65 H0.22 L0.3 1.2 Z",
        ),
        css(emblem),
      );
      shape(context, "M-0.85 -0.06 H0.85 V0.06 H-0.85 Z", 0xc8a868);
    },
    48,
  ),
);
