import { CLASS_NAMES, type ClassName } from "@nexusfall/shared/content/heroes/classes";
import { COLOUR } from "../palette.ts";
import { LIVERIES, type Livery } from "./anatomy.ts";
import { fileForEach } from "./file-for-each.ts";
import { type ClassLook, type Figure, horseman } from "./hero-parts.ts";
import { cone, type Pose, Puppet } from "./puppet.ts";

export const CLASS_LOOKS = fileForEach(
  CLASS_NAMES,
  "classes",
  import.meta.glob<ClassLook>("./classes/*.ts", { eager: true, import: "look" }),
);

// Four large figures a class would overfill the atlas, so they have fewer poses than a unit, and are a little coarser.
const POSES: Pose[] = [0, -1, 1].map((stride) => ({ stride, swing: 0 }));
const STEPS = [1, 0, 2, 0];
const PIXELS_PER_UNIT = 52;

/** The pose of a hero or a rider that is this far, from 0 to 1, through a cycle of its legs. */
export function poseAt(cycle: number): number {
  return STEPS[Math.floor(cycle * STEPS.length)];
}

function puppet(figure: Figure, livery: Livery, cloth: number): Puppet {
  return new Puppet((pose) => figure({ ...livery, cloth }, pose), POSES, 0.6, livery.rim, PIXELS_PER_UNIT);
}

const TEAM_CLOTH = [0x2a62e0, 0xe8401e];
const OWN_CLOTH = 0xffc22e;

/** By class, then team. */
const PUPPETS = Object.fromEntries(
  Object.entries(CLASS_LOOKS).map(([name, { figure }]) => [
    name,
    LIVERIES.map((livery, team) => ({
      other: puppet(figure, livery, TEAM_CLOTH[team]),
      own: puppet(figure, livery, OWN_CLOTH),
    })),
  ]),
);

export function heroPuppet(
  { className, team }: { className: ClassName; team: number },
  own: boolean,
): Puppet {
  return PUPPETS[className][team][own ? "own" : "other"];
}

const GHOSTLY: Livery = {
  ...LIVERIES[0],
  armour: 0xf0f0f0,
  cloth: 0x686878,
  ornament: 0xf0f0f0,
  eyes: 0x303040,
};

/** A lancer of the cavalry charge, in greys so that it can be tinted. */
export const RIDER_PUPPET = new Puppet(
  ({ stride }) => [
    ...horseman(GHOSTLY, stride * 1.3),
    cone(GHOSTLY.armour, 0.07, [-0.1, 0.32, 1.12], 0.015, [1.5, 0.2, 1.05]),
  ],
  POSES,
  0.6,
  COLOUR.ink,
  40,
);
