/** A stunned boss is open for `seconds`, and cannot be stunned again for `steadySeconds` after that. */
export const STUN = { seconds: 3, steadySeconds: 7 } as const;

/** What multiplies a blow to an open boss, or to a weak part of one. */
export const OPEN_DAMAGE = 2;
