/** How much of something each address holds. An address that holds nothing takes no memory. */
export class Tally {
  private readonly held = new Map<string, number>();

  constructor(private readonly limit: number) {}

  /** Returns the function that gives the amount back, or null if it would pass the limit along with `besides`. */
  take(address: string, amount = 1, besides = 0): (() => void) | null {
    const held = this.held.get(address) ?? 0;
    if (held + amount + besides > this.limit) return null;
    this.held.set(address, held + amount);
    return () => {
      const left = (this.held.get(address) ?? 0) - amount;
      if (left > 0) this.held.set(address, left);
      else this.held.delete(address);
    };
  }
}
