// Telling two thousand sockets takes over a tenth of a second, and other objects share the thread. So it is done in
// slices, with a pause after each.
import { logError } from "../room/log.ts";

/** How much is done without a pause. A socket counts as one, and so do each 8 kB that are sent. */
const SLICE = 64;
const BYTES_AS_ONE = 8192;

/** What each socket has yet to be told, in order. */
export class Backlog<Socket> {
  /** Those that have waited longest come first. */
  private readonly waiting = new Map<Socket, (() => void)[]>();
  private isWorking = false;
  private sincePause = 0;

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

  noteSent({ length }: string): void {
    this.sincePause += length / BYTES_AS_ONE;
  }

  private async workOff(): Promise<void> {
    this.isWorking = true;
    // The event that is running adds the rest of its news first.
    await Promise.resolve();
    this.sincePause = 0;
    for (const socket of this.waiting.keys()) {
      try {
        this.flush(socket);
      } catch (error) {
        logError("message_failed", {}, error);
      }
      if (++this.sincePause < SLICE) continue;
      await scheduler.wait(1);
      this.sincePause = 0;
    }
    this.isWorking = false;
  }
}
