import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

/** Bridges and tunnels, at which a friend on the same Wi-Fi cannot reach this machine. */
const VIRTUAL_INTERFACE =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|tun|utun|tailscale|wg|zt)/i;

export function urlOf(address: string, port: number): string {
  return `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

export function isLoopback(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === "loopback";
}

export function isEveryAddress(bindAddress: string | undefined): bindAddress is "0.0.0.0" | "::" | undefined {
  return bindAddress === undefined || ["0.0.0.0", "::"].includes(bindAddress);
}

/** Where others on the network reach a server that listens on `bindAddress`, the likeliest first. */
export function networkAddresses(
  bindAddress: string | undefined,
  interfaces = networkInterfaces(),
): string[] {
  if (!isEveryAddress(bindAddress)) return isLoopback(bindAddress) ? [] : [bindAddress];
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL_INTERFACE.test(a)) - Number(VIRTUAL_INTERFACE.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => address);
}
