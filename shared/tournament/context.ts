import type { PersonId, TokenHash } from "../wire/identity.ts";
import { refuse } from "../wire/message.ts";
import type { TournamentWaits } from "./limits.ts";
import type { JoinRequest, Refusal, Results, Sent, TournamentMessage } from "./protocol.ts";
import type { Tournament } from "./stored/shapes.ts";

/** Who is on a socket, and what they want to be told. It outlasts the object's sleep. */
export interface Listener {
  tokenHash: TokenHash;
  /** They have asked for the whole state, and every change to it. */
  all: boolean;
  /** They get that even without being an organiser, as only a few can. */
  hasFeed: boolean;
  /** The entrant and the number of the table that they follow, in place of their own. */
  entrant: PersonId | null;
  table: number | null;
  /** A request to join late. */
  asking: (JoinRequest & { face?: number; at: number }) | null;
}

/** Everything that the tournament needs from outside. */
export interface World {
  now: number;
  random: (bytes: number) => Uint8Array;
  waits: TournamentWaits;
  listeners: () => Listener[];
  /** Stored changes that could be repeated without end; unlimited if left out. */
  changesPerMinute?: number;
}

/** What a message brings about beside the next tournament. These hold even if the message is refused. */
export interface Effects {
  /** For the sender. */
  reply?: Results[keyof Results];
  /** What the sender's socket is to carry from now on. */
  listener?: Listener;
  /** The requests to join that were turned down. */
  declined?: PersonId[];
  /** The change cannot be repeated without end, so no allowance pays for it. It is kept even with a refusal. */
  isBounded?: true;
}

/** A handler may assign to the fields of `tournament`, a shallow copy. Whatever lies deeper it replaces. */
export interface Context extends World {
  tournament: Tournament;
  effects: Effects;
}

/** A handler may change its copy and still refuse. The copy is then thrown away, unless the change `isBounded`. */
export type Handlers<T extends TournamentMessage["t"]> = {
  [Name in T]: (context: Context, from: Listener, message: Sent<Name>) => Refusal | undefined;
};

export const isOrganiser = ({ organisers }: Tournament, tokenHash: TokenHash): boolean =>
  organisers.includes(tokenHash);

export const NOT_ORGANISER = refuse("not_host", "Only an organiser can do that.");
export const REAL_DICE_ONLY = refuse("not_now", "That is for a tournament with real dice.", "dice");
