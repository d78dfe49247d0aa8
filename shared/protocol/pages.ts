/** What may follow `#/` in the game's address. */
export const PAGE_NAMES = ["play", "watch", "create", "replay", "lab"] as const;
