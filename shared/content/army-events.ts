/** Each announces a special wave, at the mouth of its lane. */
export const ARMY_EVENT_KINDS = ["laneSurged", "shieldWall", "riderSwarm", "siegeTrain"] as const;
export type ArmyEventKind = (typeof ARMY_EVENT_KINDS)[number];
