/** What a hero can leave on the field. A kind's place in this list is its id on the wire. */
export const DEPLOYABLE_KINDS = ["banner", "pillar", "fire", "meteor", "line"] as const;
export type DeployableKind = (typeof DEPLOYABLE_KINDS)[number];

/** Units go round a solid one, and a hero crosses it only in a dash or a leap. Shots fly over. */
export function isSolid({ kind }: { kind: DeployableKind }): boolean {
  return kind === "pillar";
}

/** A wall's pillars overlap, so that no unit fits between two. */
export const PILLAR = { radius: 0.8, spacing: 1.3 } as const;
