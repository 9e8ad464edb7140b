// How a session reaches its table. The table is either on the server or in this page.

import type { ReadonlySignal } from "@preact/signals";
import type { ClientMessage, Refusal, Results, ServerMessage } from "../../shared/protocol.ts";
import type { LocalMode, OwnRequest } from "../browser/saved.ts";
import type { Reply } from "../net/requests.ts";
import type { Status } from "../net/status.ts";
import type { TableKind } from "./abilities.ts";

type Mode = "online" | LocalMode;

/** Where the record of a finished game is kept. */
export interface GameAddress {
  mode: Mode;
  code: string;
  number: number | string;
}

export type Result = Results[keyof Results];
export type TableReply = Reply<Refusal, Result>;

export interface TransportEvents {
  /** Gets every message, except the answer to one that was sent with `onReply`. */
  received(message: ServerMessage): void;
  /** What this device is asking the others for, as of the last message. */
  requested?(request: OwnRequest | null): void;
  /** The seat that this device had before its present connection has been freed. */
  unseated?(): void;
  /** A table in the page could not be stored, and will last only as long as this tab. */
  unsaved?(): void;
}

export interface Transport {
  kind: TableKind;
  status: ReadonlySignal<Status>;
  open(events: TransportEvents): void;
  /**
   * False, and no reply, if the message cannot go now. It is never kept for later.
   * Where several people share the device, `as` is the id of the one who speaks.
   */
  send(message: ClientMessage, as?: string, onReply?: (reply: TableReply) => void): boolean;
  /** The table's clock, in milliseconds. */
  now(): number;
  /** Everything so far has been shown. A table in the page waits for this before a bot moves. */
  caughtUp?(): void;
  close(): void;
}
