import { signal } from "@preact/signals";
import { reachServer } from "../reach-server.ts";
import { linkTo } from "../routes.ts";

const LOOPBACK = /^(.+\.)?localhost$|^127(\.\d+){3}$|^\[::1\]$|^0\.0\.0\.0$/;

/** Links to a match that others can open, which on the server's own computer are not the page's address. */
export class ShareLinks {
  /** Who can open them. */
  readonly reach = signal<"unknown" | "thisComputer" | "others">("unknown");
  private readonly networkUrl = signal<string | undefined>(undefined);

  constructor(
    private readonly roomId: string,
    signal: AbortSignal,
  ) {
    if (LOOPBACK.test(location.hostname)) void this.askForNetworkUrl(signal);
    else this.reach.value = "others";
  }

  get invitation(): string {
    return this.to(`/play/${this.roomId}`);
  }

  get stream(): string {
    return this.to(`/watch/${this.roomId}?clean`);
  }

  to(path: string): string {
    return linkTo(path, this.networkUrl.value);
  }

  private async askForNetworkUrl(signal: AbortSignal): Promise<void> {
    const info = await reachServer(signal);
    this.networkUrl.value = info?.networkUrl;
    this.reach.value = info?.networkUrl ? "others" : "thisComputer";
  }
}
