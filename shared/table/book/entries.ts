// Games with real dice.
import type { Book } from "../../book/book.ts";
import { dayAt, eveningAt } from "../../book/days.ts";
import type { BookGame } from "../../book/game.ts";
import { foldName } from "../../book/people.ts";
import { addFromBook, hasHistory, isFullHost, isMember, type Person, personById, raise } from "../../club/index.ts";
import type { Refusal, Sent } from "../../protocol.ts";
import type { PersonId } from "../../wire/identity.ts";
import { LIMITS, TIMES } from "../../wire/limits.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import type { Context, Handlers, Sender } from "../context.ts";
import { refusalOf } from "../permissions.ts";
import { bookFull, bookOf, chalkUpNew, keep, namesIn, newGame, newPersonId } from "./book.ts";

type Result = Pick<BookGame, "day" | "players" | "loser">;

/** Finds the people whom an entry or a correction names. An unknown name gets a new id. */
export function resultOf(
  context: Context,
  book: Book,
  sent: Pick<Sent<"enter">, "day" | "players" | "loser">,
): Result | Refusal {
  const { day } = sent;
  if (day > dayAt(context.now, context.club.timeZone)) return refuseField("day", "is in the future", "future");
  const names = namesIn(context, book);
  const newcomers = new Map<string, PersonId>();
  const players = sent.players.map(({ id: given, name, knocks, shockOuts }) => {
    const known = names.get(given as PersonId) === undefined ? names.holderOf(name) : (given as PersonId);
    const id = known ?? newcomers.get(foldName(name)) ?? newPersonId(context.random);
    if (!known) newcomers.set(foldName(name), id);
    return { id, name: names.get(id) ?? name, knocks, shockOuts };
  });
  if (new Set(players.map(({ id }) => id)).size < players.length) {
    return refuseField("players", "lists one person twice", "same_person");
  }
  const loser = players[sent.players.findIndex(({ name }) => foldName(name) === foldName(sent.loser))];
  return loser ? { day, players, loser: loser.id } : refuseField("loser", "is not one of the players");
}

const ALLOWANCE_SPENT: Refusal = refuse(
  "slow_down",
  `Those who are no members may add ${LIMITS.guestGames} games and ${LIMITS.guestNames} new names a day between them.`,
  "allowance",
);

/** Counts what someone who is no member adds to the book. A name is new unless the book has it or it has a browser here. */
export function spendAllowance(
  context: Context,
  book: Book,
  sender: Person,
  { players }: Result,
  games: 0 | 1,
): Refusal | undefined {
  const { club, now } = context;
  if (isMember(sender)) return;
  const day = eveningAt(now, club.timeZone);
  const before = club.addedByGuests.day === day ? club.addedByGuests : { games: 0, names: 0 };
  const names = players.filter(({ id }) => !book.register.get(id) && !personById(club, id)?.tokenHash).length;
  club.addedByGuests = { day, games: before.games + games, names: before.names + names };
  if (club.addedByGuests.games > LIMITS.guestGames || club.addedByGuests.names > LIMITS.guestNames)
    return ALLOWANCE_SPENT;
}

/**
 * Gives the players of an entered game their places, and returns them. A host's own entry makes them members. The entry
 * of someone who is no member fills only the room that the slate has, and counts for the others in the book alone.
 */
export function placesFor(context: Context, sender: Person, { id, players, source }: BookGame): Person[] {
  const { club } = context;
  const makesMembers = isFullHost(context, sender) && source.t === "dice" && source.by === sender.id;
  return players.flatMap((player) => {
    const known = personById(club, player.id);
    const hasRoom =
      isMember(sender) || (known && hasHistory(known)) || club.people.filter(hasHistory).length < LIMITS.people;
    if (known) known.guarded = true;
    if (known && !hasRoom) known.slateFrom = Math.max(known.slateFrom, id);
    if (!hasRoom) return [];
    const person = known ?? addFromBook(context, player);
    person.played = true;
    if (makesMembers) raise(person, "member");
    return person;
  });
}

export const hasBots = ({ club }: Context, { players }: Result): boolean =>
  players.some(({ id }) => personById(club, id)?.bot);

/** Whether someone else entered this result at about the same time. */
function wasJustEntered(book: Book, { day, players, loser }: Result, by: PersonId, at: number): boolean {
  const hasSamePlayers = (game: BookGame) =>
    game.players.length === players.length && game.players.every((one) => players.some(({ id }) => id === one.id));
  for (const game of book.gamesOn(day)) {
    const { source } = game;
    if (source.t !== "dice" || source.by === by || game.struck || game.loser !== loser) continue;
    if (Math.abs((source.at ?? 0) - at) <= TIMES.sameGame && hasSamePlayers(game)) return true;
  }
  return false;
}

function enter(context: Context, { person: sender }: Sender, entry: Sent<"enter">): Refusal | undefined {
  const { club, now, effects } = context;
  const { key, at = now } = entry;
  const refusal = refusalOf(context, sender, "writeInBook");
  if (!sender) return refusal;
  const book = bookOf(context);
  if ("code" in book) return book;
  // A repeat is answered before anything else is checked: its game is in the book, whatever has happened since.
  const earlier = book.entry(key);
  if (earlier) {
    effects.reply = { t: "entered", key, id: earlier.id };
    return;
  }
  if (refusal) return refusal;
  const result = resultOf(context, book, entry);
  if ("code" in result) return result;
  if (entry.unlessEntered && wasJustEntered(book, result, sender.id, at)) {
    return refuse("not_now", "Someone else has just entered a game with these players and this loser.", "just_entered");
  }
  const spent = spendAllowance(context, book, sender, result, 1);
  if (spent) return spent;

  const game = newGame(context, {
    ...result,
    bots: hasBots(context, result),
    source: { t: "dice", key, by: sender.id, at },
  });
  placesFor(context, sender, game);
  // Whoever got the sender's place could strike and correct this game.
  sender.guarded = true;
  const next = book.adding(game, club.people);
  if (typeof next === "string") return bookFull(next);
  chalkUpNew(context, game);
  keep(context, next);
  effects.reply = { t: "entered", key, id: game.id };
}

export const entryHandlers: Handlers<"enter"> = {
  enter(context, from, entry) {
    const refusal = enter(context, from, entry);
    return refusal && { ...refusal, key: entry.key };
  },
};
