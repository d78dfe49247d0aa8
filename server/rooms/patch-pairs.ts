import type { Socket } from "node:net";

/**
 * Sends two patches in one system call, which is most of what a client costs. Every second patch is a tick
 * late, and the client's clock allows for that as it would for jitter, so this is for spectators only.
 */
export class PatchPairs {
  private held = new Set<Socket>();

  send(sockets: readonly Socket[], broadcast: () => void): void {
    const due = this.held;
    if (sockets.length + due.size === 0) {
      broadcast();
      return;
    }
    this.held = new Set(sockets.filter((socket) => !due.has(socket)));
    for (const socket of this.held) socket.cork();
    try {
      broadcast();
    } finally {
      for (const socket of due) socket.uncork();
    }
  }

  flush(): void {
    this.send([], () => {});
  }
}
