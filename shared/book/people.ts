// Who is who in the book. A game refers to its players by id, so a new name or a new browser changes no game.
import { distinctName, withoutInvisibles } from "../name.ts";
import type { BookGame } from "./game.ts";

interface Named {
  id: string;
  name: string;
}

/** Two names mean the same person if they differ only in letter case, in what does not show, or in how an accent is encoded. */
export const foldName = (name: string): string => withoutInvisibles(name.normalize("NFKC")).toLowerCase();

export const byDay = (a: { day: string; id: number }, b: { day: string; id: number }): number =>
  a.day === b.day ? a.id - b.id : a.day < b.day ? -1 : 1;

/**
 * Today's name of everyone at the table or in the book, by id. Someone whom the table no longer remembers keeps the
 * name from their latest game, with a number if another person has that name now.
 */
export function namesOf(remembered: readonly Named[], games: readonly BookGame[]): Map<string, string> {
  const names = new Map(remembered.map(({ id, name }) => [id, name]));
  const taken = new Set(remembered.map(({ name }) => foldName(name)));
  for (const { players } of games.toReversed()) {
    for (const { id, name: last } of players) {
      if (names.has(id)) continue;
      let name = last;
      for (const tried: string[] = []; taken.has(foldName(name)); name = distinctName(last, tried)) tried.push(name);
      names.set(id, name);
      taken.add(foldName(name));
    }
  }
  return names;
}

const plays = (game: BookGame, person: string): boolean => game.players.some(({ id }) => id === person);

/** Two people who played against each other cannot be one. */
export const haveMet = (games: readonly BookGame[], one: string, other: string): boolean =>
  games.some((game) => !game.struck && plays(game, one) && plays(game, other));

/** The games that change when `from` becomes `into`. A struck game in which both appear stays as it is. */
export function mergedGames(games: readonly BookGame[], from: string, into: string): BookGame[] {
  const moved = (id: string) => (id === from ? into : id);
  const isTheirEntry = ({ source }: BookGame) => source.t === "dice" && source.by === from;
  return games
    .filter((game) => (plays(game, from) ? !plays(game, into) : isTheirEntry(game)))
    .map((game) => ({
      ...game,
      players: game.players.map((player) => ({ ...player, id: moved(player.id) })),
      loser: moved(game.loser),
      source: game.source.t === "dice" ? { ...game.source, by: moved(game.source.by) } : game.source,
    }));
}
