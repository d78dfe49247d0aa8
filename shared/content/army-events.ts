export const ARMY_EVENT_KINDS = ["laneSurged"] as const;
