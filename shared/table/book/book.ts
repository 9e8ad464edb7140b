// How the table reaches its book, which is stored apart, and keeps the club in step with it.
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Book, Full } from "../../book/book.ts";
import { BOOK_LIMITS, type BookGame } from "../../book/game.ts";
import { Names } from "../../book/names.ts";
import { UnreadableBook } from "../../book/storage/rows.ts";
import { chalkUp, countTonight, type Person, presentEvening, recountTonight } from "../../club/index.ts";
import type { Refusal } from "../../protocol.ts";
import type { PersonId } from "../../wire/identity.ts";
import { refuse } from "../../wire/message.ts";
import type { Context, World } from "../context.ts";
import type { Table } from "../state.ts";

const LIMIT: Record<Full, string> = {
  games: `${BOOK_LIMITS.games} games`,
  people: `${BOOK_LIMITS.people} people`,
  bytes: `${BOOK_LIMITS.bytes / 1e6} MB of names and results`,
};

export const bookFull = (full: Full): Refusal => refuse("not_now", `A book holds ${LIMIT[full]}.`, "book_full");

/** The book with this event's changes so far. Undefined if the table has none, or if it is unreadable. */
export const bookIfAny = ({ book, effects }: Context): Book | undefined => effects.nextBook ?? book?.();

/** The book, or why it cannot be had. */
export function bookOf(context: Context): Book | Refusal {
  if (!context.book) return refuse("not_now", "This table has no book.");
  return bookIfAny(context) ?? refuse("server_error", "This release cannot read the book. It has been left untouched.");
}

export const namesIn = ({ club }: Context, book: Book): Names => new Names(club.people, book.root.people);

/** For someone who is named in a game and has never been at the table. */
export const newPersonId = (random: World["random"]) => bytesToHex(random(6)) as PersonId;

/** Has this book stored with the table. */
export function keep({ club, effects }: Context, book: Book): void {
  club.book = { ...club.book, games: book.root.lastId, revision: book.root.revision, hasOwnGames: book.hasOwnGames };
  effects.nextBook = book;
}

/** As `keep`, after games have been changed or taken out that may belong to the present evening. */
export function keepMended(context: Context, book: Book): void {
  keep(context, book);
  recountTonight(context, [...book.gamesOn(presentEvening(context))]);
}

export function newGame({ club }: Context, played: Omit<BookGame, "id" | "struck" | "corrected">): BookGame {
  return { id: club.book.games + 1, ...played, struck: false, corrected: false };
}

export function chalkUpNew(context: Context, game: BookGame): void {
  chalkUp(context.club, game, 1);
  countTonight(context, [game]);
}

/** For a change that the table goes on without, if the book cannot take it. True if it has. */
export function keepIfPossible(context: Context, change: (book: Book) => Book | string | undefined): boolean {
  const book = bookIfAny(context);
  try {
    const next = book && change(book);
    if (typeof next === "object") keep(context, next);
    return typeof next === "object";
  } catch (error) {
    if (!(error instanceof UnreadableBook)) throw error;
    return false;
  }
}

/** Puts a game that has just been played on the slate and, if there is a book with room, into the book. */
export function addGame(context: Context, played: Omit<BookGame, "id" | "struck" | "corrected">): void {
  const { club } = context;
  const game = newGame(context, played);
  chalkUpNew(context, game);
  keepIfPossible(context, (book) => book.adding(game, club.people));
  const firstDay = bookIfAny(context)?.root.pages[0]?.first.day ?? game.day;
  if (firstDay !== game.day) club.book = { ...club.book, spansEvenings: true };
}

/** Why the book could not take a game of those who are seated. An empty book is not opened to find out. */
export function bookProblemOf(context: Context): Table["bookProblem"] {
  if (!context.book || context.club.book.revision === 0) return null;
  const book = bookIfAny(context);
  if (!book) return "unreadable";
  const newcomers = context.table.seats.filter(({ id }) => !book.register.get(id));
  const people = book.root.people.flatMap(({ numbers }) => numbers).length + newcomers.length;
  const hasRoom = book.size < BOOK_LIMITS.games && book.bytes < BOOK_LIMITS.bytes;
  return hasRoom && (newcomers.length === 0 || people <= BOOK_LIMITS.people) ? null : "full";
}

/** Someone who has moved to another place can still strike and correct what they entered from the old one. */
export function passEntriesOn(context: Context, from: PersonId, to: Person): void {
  if (keepIfPossible(context, (book) => book.passingEntries(from, to.id, context.club.people))) to.guarded = true;
}
