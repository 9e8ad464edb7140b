import { TIMES } from "../shared/limits.ts";
import type { ServerMessage } from "../shared/protocol.ts";
import type { Visitor } from "../shared/table/index.ts";

/** What a socket carries through hibernation. */
interface Attachment {
  openedAt: number;
  heardAt: number;
  /** Null until `hello`. */
  visitor: Visitor | null;
}

export interface Rate {
  perSecond: number;
  burst: number;
}

export type Pace = "ok" | "fast" | "flood";

/** One socket. Its allowance lives in memory only: an object sleeps no sooner than an allowance refills. */
export class Connection {
  readonly openedAt: number;
  heardAt: number;
  visitor: Visitor | null;
  private attachedAt = 0;
  private spent = 0;
  private loggedAt = 0;

  constructor(
    readonly socket: WebSocket,
    now: number,
  ) {
    const attached: Attachment | null = socket.deserializeAttachment();
    this.openedAt = attached?.openedAt ?? now;
    this.heardAt = attached?.heardAt ?? now;
    this.visitor = attached?.visitor ?? null;
    if (!attached) this.attach();
  }

  attach(): void {
    const { openedAt, heardAt, visitor } = this;
    this.socket.serializeAttachment({ openedAt, heardAt, visitor } satisfies Attachment);
    this.attachedAt = heardAt;
  }

  /** Counts a message. Refused ones count too, so a sender who does not slow down becomes a flood. */
  hear(now: number, rate: Rate | undefined): Pace {
    const refilled = (Math.max(0, now - this.heardAt) / 1000) * (rate?.perSecond ?? 0);
    this.heardAt = now;
    if (now - this.attachedAt > 1000) this.attach();
    if (!rate) return "ok";
    this.spent = Math.max(0, this.spent - refilled) + 1;
    if (this.spent <= rate.burst) return "ok";
    return this.spent <= rate.burst * 2 ? "fast" : "flood";
  }

  /** Log events are billed, so one socket causes at most one a second. */
  mayLog(now: number): boolean {
    if (now - this.loggedAt < 1000) return false;
    this.loggedAt = now;
    return true;
  }

  /** Pings are answered by the runtime without waking the object, and only it knows of them. */
  lastHeard(ctx: DurableObjectState, now: number): number {
    if (now - this.heardAt < TIMES.silence) return this.heardAt;
    return Math.max(this.heardAt, ctx.getWebSocketAutoResponseTimestamp(this.socket)?.getTime() ?? 0);
  }

  send(message: ServerMessage | string): void {
    try {
      this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
    } catch {
      // The socket has closed and its event is on the way. The others must still get their message.
    }
  }
}

export function closeSocket(socket: WebSocket, code: number, reason: string): void {
  try {
    socket.close(code, reason);
  } catch {
    // It had closed already.
  }
}
