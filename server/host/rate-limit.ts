import { RateLimiterMemory } from "rate-limiter-flexible";

/** Counts one use by an address, and says whether it is within the limit. */
export type RateLimit = (address: string) => Promise<boolean>;

export function perMinute(points: number): RateLimit {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return (address) =>
    limiter.consume(address).then(
      () => true,
      () => false,
    );
}
