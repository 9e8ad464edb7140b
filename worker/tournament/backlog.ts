// Telling two thousand sockets takes over a tenth of a second, and other objects share the thread. So it is done in
// slices, with a pause after each.
import { logError } from "../room/log.ts";

/** How many sockets are told without a pause. */
const SLICE = 64;

/** What each socket has yet to be told, in order. */
export class Backlog<Socket> {
  /** Those that have waited longest come first. */
  private readonly waiting = new Map<Socket, (() => void)[]>();
  private isWorking = false;

  constructor(private readonly ctx: DurableObjectState) {}

  add(socket: Socket, tell: () => void): void {
    this.waiting.set(socket, [...(this.waiting.get(socket) ?? []), tell]);
    if (!this.isWorking) this.ctx.waitUntil(this.workOff());
  }

  /** Brings one socket up to date at once. */
  flush(socket: Socket): void {
    const owed = this.waiting.get(socket) ?? [];
    this.waiting.delete(socket);
    for (const tell of owed) tell();
  }

  private async workOff(): Promise<void> {
    this.isWorking = true;
    // The event that is running adds the rest of its news first.
    await Promise.resolve();
    let told = 0;
    for (const socket of this.waiting.keys()) {
      try {
        this.flush(socket);
      } catch (error) {
        logError("message_failed", {}, error);
      }
      if (++told % SLICE === 0) await scheduler.wait(1);
    }
    this.isWorking = false;
  }
}
