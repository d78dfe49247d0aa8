/**
 * One item of each list. Each list moves on with every turn, and the turns go through all the combinations before
 * any comes again, whatever the lists' lengths.
 */
export function combinationAt<Items extends unknown[]>(
  turn: number,
  ...lists: { [Place in keyof Items]: readonly Items[Place][] }
): Items {
  let combinations = 1;
  return lists.map((list) => {
    // With a common factor, a list would keep in step with those before it. So it slips a place at each repeat.
    const slips = greatestCommonFactor(combinations, list.length);
    combinations *= list.length;
    return list[(turn + (Math.floor((turn * slips) / combinations) % slips)) % list.length];
  }) as Items;
}

function greatestCommonFactor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonFactor(b, a % b);
}
