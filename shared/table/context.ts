import type { Book } from "../book/book.ts";
import type { ImportPlan } from "../book/import.ts";
import type { Club, Person } from "../club/index.ts";
import type { PackedRecord } from "../fair/record.ts";
import type { ClientMessage, Refusal, Relayed, Results, ServerMessage } from "../protocol.ts";
import type { PersonId, TokenHash } from "../wire/identity.ts";
import { refuse } from "../wire/message.ts";
import type { Denial } from "./rights.ts";
import type { Table } from "./state.ts";
import type { Waits } from "./waits.ts";

/** Whoever holds a socket and has said hello. The table may or may not remember them. */
export interface Visitor {
  tokenHash: TokenHash;
  name: string;
  face?: number;
  /** The name comes from `rename`, and so replaces the one that the table remembers when they sit down. */
  renamed?: true;
}

/** A watcher's new name and face are stored nowhere but with their socket, and are needed if they sit down. */
export const afterRename = (visitor: Visitor, { name, face = visitor.face }: ActionOf<"rename">): Visitor => ({
  ...visitor,
  face,
  ...(name !== undefined && { name, renamed: true }),
});

/** `person` is for whom a message acts: the visitor's own place, or with `as` a companion's. A stranger has none. */
export interface Sender extends Visitor {
  person: Person | undefined;
}

/** What someone can ask of the table. A file for the book comes by HTTP, and everything else on a socket. */
export type Action = ClientMessage | { t: "import"; plan?: ImportPlan; ref?: undefined };
export type ActionOf<T extends Action["t"]> = Extract<Action, { t: T }>;

/** What someone asks of those at the table. It lives on its sender's socket, and nowhere else. */
export type SeatRequest = {
  id: PersonId;
  tokenHash: TokenHash;
  name: string;
  face?: number;
  at: number;
} /** `approvers` may decide it now, and the first of them is asked. */ & (
  | { t: "claim"; seat: PersonId; approvers: PersonId[] }
  /** To be let in at a locked table. */
  | { t: "admission" }
  /** The same for a companion, whose name and id the request bears. */
  | { t: "companion"; with: PersonId }
);

export interface ClosedSocket {
  tokenHash: TokenHash;
  /** The request that has ended with it. */
  request: SeatRequest | null;
}

/** Everything that the table needs from outside. */
export interface World {
  now: number;
  /** When an open socket of this token last sent anything, a ping too; undefined if it has none. */
  online: (tokenHash: TokenHash) => number | undefined;
  /** What the open sockets ask for, oldest first. */
  requests?: readonly SeatRequest[];
  /** The sockets that have closed since the last event. */
  closed?: readonly ClosedSocket[];
  random: (bytes: number) => Uint8Array;
  /** Any text. The dice of all games then follow from it, and not from `random`. Only tests hand one in. */
  seed?: string;
  /** Stored changes other than moves; unlimited if left out. */
  changesPerMinute?: number;
  /** In place of the usual waits. */
  waits?: Partial<Waits>;
  /** Opens the book, or gives undefined if it is unreadable. A table in the page has no book. */
  book?: () => Book | undefined;
}

/** What an event brings about beside the next table. */
export interface Effects {
  /** For everyone, and not stored. */
  relay?: Relayed;
  /** For the sender. */
  reply?: Results[keyof Results] | Extract<ServerMessage, { t: "rounds" }>;
  /** A finished game, to be stored with the table. */
  record?: PackedRecord;
  /** The book after a change, to be stored with the table. */
  nextBook?: Book;
  /** The table is to be deleted, with everything that it has stored. */
  erase?: true;
  /** Tokens whose public id has changed, and who need a new welcome. */
  rewelcomed?: TokenHash[];
  /** The sender has made a request, which now belongs to their socket. */
  asked?: true;
}

/** What a handler works with: drafts of the table and of its club that it may change, the world, and the effects so far. */
export interface Context extends World {
  table: Table;
  club: Club;
  /** Replaced when one is added or dropped, and never changed in place. */
  requests: readonly SeatRequest[];
  waits: Waits;
  effects: Effects;
}

/**
 * A handler runs only for a sender whom permissions.ts allows. It may change its draft and still refuse: the draft is
 * then thrown away.
 */
export type Handlers<T extends Action["t"]> = {
  [Name in T]: (context: Context, from: Sender, action: ActionOf<Name>) => Refusal | undefined;
};

export const NO_GAME: Refusal = refuse("not_now", "No game is running.");
export const FULL: Refusal = refuse("table_full", "Every seat is taken.");

export const DENIED: Record<Denial, Refusal> = {
  not_host: refuse("not_host", "Only the host can do that."),
  stand_in: refuse("not_host", "A stand-in cannot do that.", "stand_in"),
  provisional: refuse("not_host", "A provisional host cannot do that.", "provisional"),
  removed: refuse("not_now", "This person was removed, and the host has to let them back in.", "removed"),
  locked: refuse("not_now", "The table is locked.", "locked"),
  not_seated: refuse("not_now", "Sit down first.", "not_seated"),
};
