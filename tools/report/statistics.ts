export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The least value that more than `share` of them are no greater than. At 1, the greatest. NaN if there are none. */
export function quantile(values: readonly number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)] ?? NaN
  );
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}
