// What a socket carries while the object sleeps. A socket can outlive a deploy, so this is a stored format.
import type { SeatRequest, Visitor } from "../shared/table/index.ts";

export const ATTACHMENT_FORMAT = 2;

/** Format 1 had no `format` field. */
interface Attachment1 {
  format?: undefined;
  openedAt: number;
  heardAt: number;
  /** Null until `hello`. */
  visitor: Visitor | null;
}

export interface Attachment extends Omit<Attachment1, "format"> {
  format: typeof ATTACHMENT_FORMAT;
  request: SeatRequest | null;
  /** The size of all answers to `rounds` so far. */
  roundsBytes: number;
}

export const newAttachment = (now: number): Attachment => ({
  format: ATTACHMENT_FORMAT,
  openedAt: now,
  heardAt: now,
  visitor: null,
  request: null,
  roundsBytes: 0,
});

/**
 * Undefined if this release cannot read it. Under format 1 the runtime answered pings and claims were in the table's
 * row, so such a socket takes its last ping from the one and its request from the other.
 */
export function readAttachment(
  ctx: DurableObjectState,
  socket: WebSocket,
  storedRequests: SeatRequest[],
): Attachment | undefined {
  const attached: Attachment | Attachment1 | null = socket.deserializeAttachment();
  if (attached?.format === ATTACHMENT_FORMAT) return attached;
  if (!attached || attached.format !== undefined) return undefined;
  const { openedAt, heardAt, visitor } = attached;
  return {
    ...newAttachment(openedAt),
    heardAt: Math.max(heardAt, ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0),
    visitor,
    request: storedRequests.find(({ key }) => key === visitor?.key) ?? null,
  };
}
