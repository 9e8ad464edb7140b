import { LIMITS, TIMES } from "../wire/limits.ts";

export const TOURNAMENT_LIMITS = {
  entrants: { real: 1024, online: 256 },
  /** In one `add`. */
  added: 64,
  nameCharacters: LIMITS.nameCharacters,
  nameBytes: LIMITS.nameBytes,
  teamCharacters: 40,
  teamBytes: 400,
  titleCharacters: 40,
  titleBytes: 400,
  /** The longest names and teams fit into one `add`, even with every character escaped. */
  messageBytes: 128 * 1024,
  shockOuts: 99,
  organisers: 8,
  /** From one player or card at one table. Beyond them, only a new game or the first question about a game is taken. */
  results: 40,
  /** The keys of results that a table remembers. */
  receipts: 1000,
  /** An online draw writes a thousand rows, so it must not be free to repeat. */
  undoneDraws: 10,
  /** With more requests to join than this, the desk is sent only those that have changed. */
  askingListed: 256,
  sockets: 2000,
  /** Sockets that get every change, apart from those of organisers. */
  feeds: 32,
} as const;

/** The least and the most of each number among the settings. `cut` and `minutes` may also be 0. */
export const SETTING_RANGES = {
  tableSize: [3, 8],
  rounds: [0, 10],
  games: [1, 12],
  cut: [2, 1024],
  lives: [1, 3],
  finalSize: [2, 8],
  bothHalves: [2, 3],
  minutes: [5, 240],
} as const;

/** In milliseconds. */
export interface TournamentWaits {
  /** From the end of an online round to the next draw. */
  nextDraw: number;
  /** The standings go to the whole hall at most twice in this time. */
  standings: number;
  /** Before a call to an online table is first repeated. */
  retry: number;
}

export const TOURNAMENT_WAITS: TournamentWaits = { nextDraw: 30_000, standings: 8000, retry: TIMES.retry };

/** How long a tournament is kept after its last change, in milliseconds. */
export const KEPT = { drawn: TIMES.clubLife, undrawn: 30 * 86_400_000 } as const;
