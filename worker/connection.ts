import { LIMITS } from "../shared/limits.ts";
import type { ServerMessage } from "../shared/protocol.ts";
import type { SeatRequest, Visitor } from "../shared/table/index.ts";
import { ATTACHMENT_FORMAT, type Attachment } from "./attachment.ts";

export interface Rate {
  perSecond: number;
  burst: number;
}

export type Pace = "ok" | "fast" | "flood";

/** One socket. Its count of messages lives in memory only, because it has run down by the time the object sleeps. */
export class Connection {
  readonly openedAt: number;
  heardAt: number;
  visitor: Visitor | null;
  request: SeatRequest | null;
  private roundsBytes: number;
  private attachedAt = 0;
  private spent = 0;
  private loggedAt = 0;

  constructor(
    readonly socket: WebSocket,
    attached: Attachment,
  ) {
    this.openedAt = attached.openedAt;
    this.heardAt = attached.heardAt;
    this.visitor = attached.visitor;
    this.request = attached.request;
    this.roundsBytes = attached.roundsBytes;
  }

  /** Saves on the socket what must outlast the object's sleep. This writes no row. */
  attach(): void {
    const { openedAt, heardAt, visitor, request, roundsBytes } = this;
    const attachment: Attachment = { format: ATTACHMENT_FORMAT, openedAt, heardAt, visitor, request, roundsBytes };
    this.socket.serializeAttachment(attachment);
    this.attachedAt = heardAt;
  }

  /** Counts a message. Refused ones count too, so a sender who does not slow down becomes a flood. */
  hear(now: number, rate: Rate | undefined): Pace {
    const refilled = (Math.max(0, now - this.heardAt) / 1000) * (rate?.perSecond ?? 0);
    this.heardAt = now;
    if (now - this.attachedAt > 1000) this.attach();
    if (!rate) return "ok";
    if (this.roundsBytes > LIMITS.roundsBytesPerSocket) return "flood";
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

  send(message: ServerMessage): void {
    const text = JSON.stringify(message);
    // The runtime buffers whatever a client does not read, and does not say how much. So the one answer that is
    // far larger than its question is limited over the socket's whole life.
    if (message.t === "rounds") {
      this.roundsBytes += text.length;
      this.attach();
    }
    this.sendText(text);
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
