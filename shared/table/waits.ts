import { TIMES } from "../wire/limits.ts";

/** How long the table waits, in milliseconds. */
export interface Waits {
  /** How long pages take to show one move of a bot, or of someone who is away or has stood up. */
  botMove: number;
  /** Before each move with which the table finishes a turn whose time has run out. */
  overdueMove: number;
  /** Added after a count or a roll-off, so that pages have time to show it. */
  count: number;
  /** How long pages show a finished game. The first turn of a game that starts sooner gets the rest as extra time. */
  result: number;
  /** The count-down to the next game. */
  again: number;
  /** How long the first game of a series waits for the others, once one player has come. */
  firstGame: number;
  /** Until a series to which nobody has come is given up. */
  noShow: number;
  /** How long one game of a series can be held up in all. */
  overtime: number;
  /** Until a report that has failed is first repeated. */
  retry: number;
  /** Until someone whose socket sends nothing counts as gone. */
  silence: number;
  /** Until someone stands in for a host who is gone. */
  hostGone: number;
  /** Until someone who is gone loses their seat between games. */
  seatGone: number;
  /** Until a newcomer stands in at a game of several people who are all gone. */
  playersGone: number;
  /** Until any player may have the table finish the turn of someone whose connection has closed. */
  lineGone: number;
  /** Whoever has not been heard for this long when their time runs out is away. */
  silentTurn: number;
  /** Whoever has been gone this long is dealt in as away. */
  dealtAway: number;
  /** Until a holder who sends nothing no longer decides a claim for their place. */
  holderSilent: number;
}

/** The usual waits, apart from those that are handed in. */
export const waitsWith = (own: Partial<Waits> | undefined): Waits => (own ? { ...TIMES, ...own } : TIMES);
