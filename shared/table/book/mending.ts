// Putting the book right: striking and correcting a game, renaming someone who has no browser, and taking games out.
import type { Book } from "../../book/book.ts";
import type { BookGame } from "../../book/game.ts";
import { asListed } from "../../book/matching/keys.ts";
import { chalkUp, forget, holdsOffice, noteImported, type Person, personById, renamePerson } from "../../club/index.ts";
import type { Refusal } from "../../protocol.ts";
import type { PersonId } from "../../wire/identity.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import { type Context, DENIED, type Handlers } from "../context.ts";
import { inMatch, isSeated } from "../people/seating.ts";
import { refusalOf } from "../permissions.ts";
import { bookFull, bookOf, keep, keepMended, namesIn } from "./book.ts";
import { hasBots, placesFor, resultOf, spendAllowance } from "./entries.ts";

/** A game that this person may change: any for a full host, and for others those that they entered. */
function ownGame(
  context: Context,
  sender: Person | undefined,
  id: number,
): { book: Book; game: BookGame; sender: Person } | Refusal {
  if (!sender) return DENIED.not_host;
  const book = bookOf(context);
  if ("code" in book) return book;
  const game = book.game(id);
  if (!game) return refuseField("id", "is no game in this book");
  const isTheirs = game.source.t === "dice" && game.source.by === sender.id;
  return refusalOf(context, sender, isTheirs ? "writeInBook" : "mendAnyGame") ?? { book, game, sender };
}

/** Someone without a browser has a place only because of their games, and loses it with the last of them. */
export function forgetNamesWithoutGames({ table, club }: Context, before: Book, after: Book): void {
  for (const person of club.people) {
    const hasLostAll = before.register.get(person.id)?.games && !after.register.get(person.id)?.games;
    const isOnlyNamed = !person.tokenHash && !person.bot && !person.companion && person.score.games === 0;
    const isNeeded = isSeated(table, person) || inMatch(table, person) || holdsOffice(club, person);
    if (hasLostAll && isOnlyNamed && !isNeeded) forget(club, person);
  }
}

function replace(context: Context, book: Book, old: BookGame, game: BookGame): Refusal | undefined {
  const next = book.replacing(old, game, context.club.people);
  if (typeof next === "string") return bookFull(next);
  if (!old.struck) chalkUp(context.club, old, -1);
  if (!game.struck) chalkUp(context.club, game, 1);
  keepMended(context, next);
  forgetNamesWithoutGames(context, book, next);
}

/**
 * Lets a corrected game count for a player whose score began after it. That is right unless the slate was wiped since,
 * or the table has forgotten a score of theirs in between.
 */
function backdateScore({ club }: Context, book: Book, person: Person, { id }: BookGame): void {
  const wipedAt = Math.min(...club.people.map(({ slateFrom }) => slateFrom));
  if (person.slateFrom < id || wipedAt >= id) return;
  for (const game of book.gamesWith(person.id)) {
    if (game.source.t !== "file" && game.id >= id && game.id <= person.slateFrom) return;
  }
  person.slateFrom = id - 1;
}

export const mendingHandlers: Handlers<"strike" | "correct" | "renameGuest" | "takeOut"> = {
  strike(context, from, { id, struck }) {
    const own = ownGame(context, from.person, id);
    if ("code" in own) return own;
    if (own.game.struck !== struck) return replace(context, own.book, own.game, { ...own.game, struck });
  },

  correct(context, from, sent) {
    const own = ownGame(context, from.person, sent.id);
    if ("code" in own) return own;
    const { book, game: old, sender } = own;
    if (old.source.t === "table") return refuseField("id", "is a game that was played at the table");
    const result = resultOf(context, book, sent);
    if ("code" in result) return result;
    const source = { ...old.source, listed: old.source.listed ?? asListed(old) };
    const game = { ...old, ...result, corrected: true, source };
    if (source.t === "file") {
      for (const person of game.players.flatMap(({ id }) => personById(context.club, id) ?? [])) noteImported(person);
    } else {
      const spent = spendAllowance(context, book, sender, result, 0);
      if (spent) return spent;
      for (const person of placesFor(context, sender, game)) backdateScore(context, book, person, game);
      game.bots = hasBots(context, result);
    }
    return replace(context, book, old, game);
  },

  renameGuest(context, _, { id: sentId, name }) {
    const book = bookOf(context);
    if ("code" in book) return book;
    const id = sentId as PersonId;
    const names = namesIn(context, book);
    const person = personById(context.club, id);
    if (names.get(id) === undefined) return refuseField("id", "is nobody at this table or in its book");
    if (person?.tokenHash || person?.bot)
      return refuseField("id", "is no guest, and chooses their own name", "no_guest");
    if ((names.holderOf(name) ?? id) !== id) return refuseField("name", "is someone else's", "name_taken");
    if (names.get(id) === name) return;
    if (person) renamePerson(context, person, name);
    if (book.register.get(id)) keep(context, book.renaming(id, person?.name ?? name, context.club.people));
  },

  takeOut(context, _, { batch, by }) {
    const { club } = context;
    const book = bookOf(context);
    if ("code" in book) return book;
    if ((batch === undefined) === (by === undefined)) return refuse("bad_message", "Give either batch or by.");
    const origin = batch === undefined ? { by: by as PersonId } : { batch };
    const next = book.without(origin, club.people, (entered) => entered.struck || chalkUp(club, entered, -1));
    if (!next) return refuseField(batch === undefined ? "by" : "batch", "has no game in this book");
    keepMended(context, next);
    forgetNamesWithoutGames(context, book, next);
  },
};
