import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import type { Settings } from "./settings.ts";

type Proxies = Pick<Settings, "TRUSTED_PROXIES" | "OUTER_PROXIES">;

export function proxyCount({ TRUSTED_PROXIES, OUTER_PROXIES }: Proxies): number {
  return TRUSTED_PROXIES + OUTER_PROXIES;
}

/**
 * Who a request counts against. Each proxy appends its peer to `X-Forwarded-For`, so only our own
 * proxies' entries are true: the client may have written the rest. A request that came past the outer proxies has
 * fewer entries.
 */
export function clientAddress(request: IncomingMessage, proxies: Proxies): string {
  const hops = String(request.headers["x-forwarded-for"] ?? "").split(",");
  const forwarded = hops[Math.max(0, hops.length - proxyCount(proxies))]?.trim() ?? "";
  return subscriberAt(isIP(forwarded) ? forwarded : request.socket.remoteAddress);
}

/** An IPv6 subscriber holds a whole /64. A socket that has already closed has no address. */
export function subscriberAt(address: string | undefined): string {
  if (!address || !ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}
