// What can be done at a table. Screens ask this, and never what kind of table they show.
// Whether a certain person may do it is another question, which the table's permissions answer.
import type { LocalMode } from "../browser/saved.ts";

/** An ordinary table on the server, one whose players a series has given, or one of the two in the page. */
export type TableKind = "online" | "series" | LocalMode;

/** Each ability allows one thing, at the kinds of table that are listed. Add one rather than borrow another's answer. */
const ALLOWED_AT = {
  /** Show the table's link, its code and its free seats. */
  invite: ["online"],
  lock: ["online"],
  /** Open the list of players from the menu. */
  listPlayers: ["online"],
  /** Mark who the host is. */
  showHost: ["online"],
  /** Offer a bot on the lobby's free chair. */
  seatBots: ["online"],
  sitAndStand: ["online"],
  /** Ask for a seat that one had in another browser. */
  claimSeat: ["online"],
  bringCompanions: ["online"],
  announceArrivals: ["online"],
  offerLesson: ["online"],
  /** Say "Again", so that the next game starts once the others have said so too. */
  voteForGame: ["online"],
  /** End a running game for everyone. */
  endGame: ["online"],
  /** Tell a player who comes back what happened meanwhile. */
  sumUpMissed: ["online"],
  keepBook: ["online"],
  renameSelf: ["online", "bots"],

  talk: ["online", "series"],
  /** Send reactions during a game, also where only bots hear them. */
  heckle: ["online", "series", "bots"],
  /** Mark the bots among the players, who might be taken for people. */
  tellBotsApart: ["online", "series"],
  pause: ["online", "series"],
  setTimer: ["online", "series"],
  /** Call the player by a notification while the page is hidden. */
  notify: ["online", "series"],
  linkReplay: ["online", "series"],
  /** Check a finished game's dice, which came from a server that the page need not trust. */
  checkDice: ["online", "series"],
  /** Call the player to their turn, in the tab's title and over an open sheet. */
  callToTurn: ["online", "series", "bots"],

  /** End a running game in order to change its players or rules. */
  endToChange: ["bots", "phone"],
  /** Send a name with every letter, since no limit on changes applies. */
  renameWhileTyping: ["bots", "phone"],
  /** Choose the number and level of the bots in the lobby. */
  chooseBots: ["bots"],
  /** Open an online table with the same rules. */
  moveOnline: ["bots"],
  /** Add people by typing their names. */
  namePlayers: ["phone"],
  /** Play everyone's turns on this device, which belongs to none of them. */
  passPhone: ["phone"],
} satisfies Record<string, TableKind[]>;

export type Abilities = Record<keyof typeof ALLOWED_AT, boolean>;

export const abilitiesAt = (kind: TableKind): Abilities =>
  Object.fromEntries(
    Object.entries<TableKind[]>(ALLOWED_AT).map(([ability, kinds]) => [ability, kinds.includes(kind)]),
  ) as Abilities;
