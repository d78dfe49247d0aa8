/** What a hero can leave on the field. A kind's place in this list is its id on the wire. */
export const DEPLOYABLE_KINDS = ["banner", "pillar", "boulder", "fire", "meteor"] as const;
export type DeployableKind = (typeof DEPLOYABLE_KINDS)[number];

/** Units go round a solid one, and a hero crosses it only in a dash or a leap. Shots fly over. */
export function isSolid({ kind }: { kind: DeployableKind }): boolean {
  return kind === "pillar" || kind === "boulder";
}
