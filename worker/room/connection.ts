import type { TokenHash } from "../../shared/wire/identity.ts";

export interface Rate {
  perSecond: number;
  burst: number;
}

export type Pace = "ok" | "fast" | "flood";

/** What every socket carries while its object sleeps. */
export interface Attachment {
  /** A socket can outlive a deploy. One that another release has opened is closed, so its shape may change freely. */
  release: number;
  openedAt: number;
  /** When its last message came. The runtime knows when its last ping did. */
  heardAt: number;
  /** Null until `hello`. */
  visitor: { tokenHash: TokenHash } | null;
}

/** One socket. Its count of messages lives in memory only, because it has run down by the time the object sleeps. */
export class Connection<Attached extends Attachment> {
  private attachedAt = 0;
  private spent = 0;
  private loggedAt = 0;

  constructor(
    readonly socket: WebSocket,
    readonly attached: Attached,
  ) {}

  /** Saves on the socket what must outlast the object's sleep. This writes no row. */
  attach(changes: Partial<Attached> = {}): void {
    this.socket.serializeAttachment(Object.assign(this.attached, changes));
    this.attachedAt = this.attached.heardAt;
  }

  /** Counts a message. Refused ones count too, so a sender who does not slow down becomes a flood. */
  hear(now: number, rate: Rate | undefined): Pace {
    const refilled = (Math.max(0, now - this.attached.heardAt) / 1000) * (rate?.perSecond ?? 0);
    this.attached.heardAt = now;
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

  send<Message extends { t: string }>(message: Message): void {
    this.sendText(JSON.stringify(message));
  }

  sendText(text: string): void {
    try {
      this.socket.send(text);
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
