/** The fixed limits of a table. The rates, which an operator may change, are in wrangler.toml. */
export const LIMITS = {
  /** For a message to a table, and for the body of any request but an import. */
  messageBytes: 8192,
  refCharacters: 32,
  sockets: 1000,
  socketsPerToken: 4,
  socketsWithoutHello: 50,
  nameCharacters: 20,
  nameBytes: 200,
  sayCharacters: 140,
  sayBytes: 1400,
  noteCharacters: 280,
  noteBytes: 2800,
  stakeCharacters: 40,
  stakeBytes: 400,
  /** The fewest that count as a key. */
  operatorKeyCharacters: 16,
  people: 64,
  /** What all who are no members may add to the book in a day, together. */
  guestGames: 50,
  guestNames: 20,
  waiting: 8,
  /** Shown at a time to one approver. */
  claims: 8,
  records: 50,
  roundsListed: 200,
  roundsBytesPerSocket: 4_000_000,
  /** Keeps a table's one value under the platform's 2 MB. A game that gets here is ended, unscored. */
  movesPerGame: 30_000,
  /** Bounds the time that one `skip` may take. */
  movesPerSkip: 400,
} as const;

const SECOND = 1000;
const DAY = 86_400 * SECOND;

/** In milliseconds. */
export const TIMES = {
  silence: 90 * SECOND,
  hostGone: 60 * SECOND,
  seatGone: 600 * SECOND,
  /** A game of several people, none of whom is connected, is kept from newcomers this long. */
  playersGone: 600 * SECOND,
  /** Until any player may have the table finish the turn of someone whose connection has closed. */
  lineGone: 10 * SECOND,
  /** This holds a ping, so whoever has not been heard for it when their time runs out is away. */
  silentTurn: 25 * SECOND,
  /** Whoever has been gone this long is dealt in as away. */
  dealtAway: 60 * SECOND,
  /** Until a holder who sends nothing no longer decides a claim for their place. */
  holderSilent: 30 * SECOND,
  /** How long a host is provisional, if the role came without the last host's consent. */
  provisional: 30 * DAY,
  /** A host who is gone this long loses the role to whoever next stands in. */
  goneForGood: 30 * DAY,
  count: 3 * SECOND,
  /** How long pages show the last count and the result of a game. */
  result: 7 * SECOND,
  /** The count-down to the next game. */
  again: 20 * SECOND,
  /** How long the first game of a series waits for the others, once one player has come. */
  firstGame: 60 * SECOND,
  /** Until a series to which nobody has come is given up. */
  noShow: 300 * SECOND,
  /** How long one game of a series can be held up in all. */
  overtime: 120 * SECOND,
  /** Until a call to another object is first repeated. */
  retry: 2 * SECOND,
  overdueMove: SECOND,
  botMove: 0.5 * SECOND,
  finishTurn: 30 * SECOND,
  /** Two entries of one result that are made within this may be the same game. */
  sameGame: 300 * SECOND,
  /** Between one person's reactions, between their shakes of the cup, and between their lines of text. */
  reaction: SECOND,
  /** How long a page waits for an answer, and so how old a move may be when it arrives. */
  answer: 4 * SECOND,
  life: 90 * DAY,
  /** Two years, even with a leap day. */
  clubLife: 731 * DAY,
  unusedLife: DAY,
} as const;

export const TURN_SECONDS = { least: 5, most: 300, usual: 30 } as const;

/** Faces are numbered from 0. The bots' own are the last, in the order of `BOT_NAMES`. */
export const FACES = 24;

export const REACTIONS = ["cheers", "wow", "laugh", "ouch", "hurry"] as const;
export type Reaction = (typeof REACTIONS)[number];

/** Why the table closed a socket. After `replaced`, `full` and `gone` a client should not come back by itself. */
export const CLOSE = {
  flood: 1008,
  tooLarge: 1009,
  replaced: 4001,
  full: 4002,
  gone: 4003,
  noHello: 4004,
  restart: 1012,
} as const;
