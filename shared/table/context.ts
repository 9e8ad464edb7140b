import type { BookGame } from "../book/game.ts";
import type { PackedRecord } from "../fair/record.ts";
import type { ClientMessage, ErrorCode, Reason, Refusal, Relayed, Sent, ServerMessage } from "../protocol.ts";
import type { Table } from "./state.ts";
import type { Waits } from "./waits.ts";

/** Whoever holds a socket and has said hello. The table may or may not remember them. */
export interface Visitor {
  key: string;
  name: string;
  /** The name comes from `rename`, and so replaces the one that the table remembers when they sit down. */
  renamed?: true;
}

/** Everything that the table needs from outside. */
export interface World {
  now: number;
  /** When an open socket of this key last sent anything; undefined if it has none. */
  online: (key: string) => number | undefined;
  /** Whether the socket that this key's request came on is still open. If left out, any socket of the key will do. */
  holdsRequest?: (key: string) => boolean;
  random: (bytes: number) => Uint8Array;
  /** Stored changes other than moves; unlimited if left out. */
  changesPerMinute?: number;
  /** In place of the usual waits. */
  waits?: Partial<Waits>;
  /** Reads the book's games, or gives undefined if they are unreadable. A table in the page has no book. */
  book?: () => readonly BookGame[] | undefined;
}

/** What an event brings about beside the next table. */
export interface Effects {
  /** For everyone, and not stored. */
  relay?: Relayed;
  /** For the sender. */
  reply?: ServerMessage;
  /** A finished game, to be stored with the table. */
  record?: PackedRecord;
  /** New and changed games of the book, to be stored with the table. */
  written?: BookGame[];
  /** The table is to be deleted, with everything that it has stored. */
  erase?: true;
  /** Keys whose public id has changed, and who need a new welcome. */
  rekeyed?: string[];
  /** The sender has made a request, which now belongs to their socket. */
  asked?: true;
}

/** What a handler works with: a draft of the table that it may change, the world, and the effects so far. */
export interface StepContext extends World {
  table: Table;
  effects: Effects;
}

/** A handler may change its draft and still refuse: the draft is then thrown away. */
export type Handlers<T extends ClientMessage["t"]> = {
  [Name in T]: (context: StepContext, from: Visitor, message: Sent<Name>) => Refusal | undefined;
};

export const refuse = (code: ErrorCode, message: string, reason?: Reason): Refusal => ({
  code,
  message,
  ...(reason && { reason }),
});

export const NOT_SEATED = refuse("not_now", "That is for those who are seated.", "not_seated");
export const REMOVED = refuse("not_now", "The host has removed this person, and has to let them back in.", "removed");
export const STAND_IN = refuse("not_host", "A stand-in cannot do that.", "stand_in");
export const LOCKED = refuse("not_now", "The table is locked.", "locked");
