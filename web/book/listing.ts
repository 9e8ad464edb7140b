// The games and people that the page lists: the book's, and those that this browser knows of beside it.
import { yearOf } from "../../shared/book/days.ts";
import type { ServedGame } from "../../shared/book/game.ts";
import { byDay, foldName } from "../../shared/book/people.ts";
import { markOf } from "../../shared/book/year.ts";
import type { Refusal, TableView } from "../../shared/protocol.ts";
import { BOT_NAMES } from "../../shared/wire/name.ts";
import type { GameEntry } from "../session/online/outbox.ts";
import { type BookCopy, isStale } from "../table/scores/book-years.ts";

export interface ListedGame extends ServedGame {
  /** The key of an entry that is still waiting in this browser. */
  waiting?: string;
  /** Why the book has not taken that entry. It is then listed like a game that was struck, and counts nowhere. */
  refusal?: Refusal;
  mark?: string;
}

/** A guest has no id until their first game is in the book. */
export interface Regular {
  id?: string;
  name: string;
}

/** Waiting games are numbered from here, so that they come after their day's others. */
const WAITING_IDS = 1e9;

/** The book's games, oldest first, with the entries that this copy of it does not have yet. */
export function withEntries(
  book: BookCopy | null,
  games: ListedGame[],
  arrived: readonly { id: number; entry: GameEntry }[],
  waiting: readonly GameEntry[],
): ListedGame[] {
  const people = book?.people ?? [];
  const nameOf = ({ id, name }: Regular): string =>
    (people.find((person) => person.id === id) ?? people.find((person) => foldName(person.name) === foldName(name)))
      ?.name ?? name;
  const gameOf = ({ day, players, loser, refusal }: GameEntry, id: number): ListedGame => ({
    id,
    day,
    players: players.map((player) => ({ ...player, name: nameOf(player) })),
    loser: nameOf(players.find(({ name }) => name === loser) ?? { name: loser }),
    struck: refusal !== undefined,
    refusal,
  });
  // The book may have an entry whose answer was lost. One that has arrived may have been taken out since.
  const isMissing = ({ key }: GameEntry) => !games.some(({ mark }) => mark === markOf(key));
  const isToCome = (id: number, { day }: GameEntry) => !book || id > book.lastId || isStale(book, yearOf(day));
  const added = [
    ...arrived
      .filter(({ id, entry }) => isToCome(id, entry) && isMissing(entry))
      .map(({ id, entry }) => gameOf(entry, id)),
    ...waiting.filter(isMissing).map((entry, nth) => ({ ...gameOf(entry, WAITING_IDS + nth), waiting: entry.key })),
  ];
  return added.length === 0 ? games : [...games, ...added].sort(byDay);
}

/** Everyone but bots: first those who played last. `remembered` names stand in while there is no book and no view. */
export function peopleOf(
  games: readonly ListedGame[],
  book: BookCopy | null,
  view: TableView | null,
  remembered: readonly string[] = [],
): Regular[] {
  const names = new Set<string>();
  for (const { players, bots } of games.toReversed()) for (const { name } of bots ? [] : players) names.add(name);
  const ids = new Map(book?.people.map(({ id, name }) => [name, id]));
  const atTable = view ? [...[...view.seats, ...view.slate].filter(({ bot }) => !bot), ...view.offSlate] : [];
  const all: Regular[] = [
    ...Array.from(names, (name) => ({ id: ids.get(name), name })),
    ...atTable.map(({ id, name }) => ({ id, name })),
    // The book does not say who is a bot, and the years in which these people played have not been fetched.
    ...(book?.people
      .filter(({ name }) => !BOT_NAMES.includes(name.replace(/ \d+$/, "")))
      .map(({ id, name }) => ({ id, name })) ?? []),
    ...(view ? [] : remembered.map((name) => ({ name }))),
  ];
  const people = new Map<string, Regular>();
  for (const { id, name } of all) {
    const known = people.get(foldName(name));
    people.set(foldName(name), { id: known?.id ?? id, name: known?.name ?? name });
  }
  return [...people.values()];
}

/** The players of the latest game among people, in its order, or else those who are at the table. */
export function lastPlayers(games: readonly ListedGame[], people: readonly Regular[]): Regular[] {
  const last = games.findLast(({ bots }) => !bots);
  if (!last) return [...people];
  return last.players.map(({ name }) => people.find((person) => person.name === name) ?? { name });
}

/** These players, and after them those of `names` who are not among them. */
export const withNewcomers = (players: Regular[], names: readonly string[] = []): Regular[] => [
  ...players,
  ...names
    .filter((name) => players.every((player) => foldName(player.name) !== foldName(name)))
    .map((name) => ({ name })),
];
