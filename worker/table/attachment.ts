// What a table's socket carries while the object sleeps, in each format that a release has written.

import type { SeatRequest, Visitor } from "../../shared/table/index.ts";
import type { PersonId } from "../../shared/wire/identity.ts";
import type { Attachment } from "../room/connection.ts";

const FORMAT = 3;

export interface TableAttachment extends Attachment {
  format: typeof FORMAT;
  visitor: Visitor | null;
  request: SeatRequest | null;
  /** The size of all answers to `rounds` so far. */
  roundsBytes: number;
  /** It shows the table to people who are counted already. */
  isTelevision?: true;
}

/** A request without a seat asked to be let in. */
interface Attachment2 extends Omit<TableAttachment, "format" | "request"> {
  format: 2;
  request: (Pick<SeatRequest, "id" | "key" | "name" | "at"> & { seat: PersonId | null }) | null;
}

interface Attachment1 extends Pick<TableAttachment, "openedAt" | "heardAt" | "visitor"> {
  format?: undefined;
}

export const newAttachment = (now: number): TableAttachment => ({
  format: FORMAT,
  openedAt: now,
  heardAt: now,
  visitor: null,
  request: null,
  roundsBytes: 0,
});

function requestFrom({ seat, ...asked }: NonNullable<Attachment2["request"]>): SeatRequest {
  return seat === null ? { t: "admission", ...asked } : { t: "claim", ...asked, seat, approver: null };
}

/** Undefined if this release cannot read it. A socket of format 1 takes its claim over from the table's row. */
export function readAttachment(socket: WebSocket, storedClaims: () => SeatRequest[]): TableAttachment | undefined {
  const attached: TableAttachment | Attachment2 | Attachment1 | null = socket.deserializeAttachment();
  if (attached?.format === FORMAT) return attached;
  if (attached?.format === 2)
    return { ...attached, format: FORMAT, request: attached.request && requestFrom(attached.request) };
  if (!attached || attached.format !== undefined) return undefined;
  const request = storedClaims().find(({ key }) => key === attached.visitor?.key) ?? null;
  return { ...newAttachment(attached.openedAt), ...attached, format: FORMAT, request };
}
