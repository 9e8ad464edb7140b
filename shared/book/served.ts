import type { BookGame, ServedBook, ServedGame } from "./game.ts";
import { byDay } from "./people.ts";

/** Leaves out the keys of entries, which are for their senders only. */
export function servedGames(
  games: readonly BookGame[],
  names: ReadonlyMap<string, string>,
): Pick<ServedBook, "people" | "games"> {
  const people = new Map<string, string>();
  const nameOf = (id: string): string => {
    const name = names.get(id) ?? "";
    people.set(id, name);
    return name;
  };
  const served = games.toSorted(byDay).map(
    ({ id, day, players, loser, struck, bots, source }): ServedGame => ({
      id,
      day,
      players: players.map(({ id, knocks, shockOuts }) => ({ name: nameOf(id), knocks, shockOuts })),
      loser: nameOf(loser),
      struck,
      ...(bots && { bots }),
      ...(source.t === "table" && { replay: source.replay }),
      ...(source.t === "dice" && { by: source.by }),
    }),
  );
  return { people: Array.from(people, ([id, name]) => ({ id, name })), games: served };
}

/** Gives each game its number within its day, from 1. Struck games count too, so that a number never changes. */
export function* numbered<Game extends { day: string }>(games: readonly Game[]): Generator<[Game, number]> {
  const counts = new Map<string, number>();
  for (const game of games) {
    const number = (counts.get(game.day) ?? 0) + 1;
    counts.set(game.day, number);
    yield [game, number];
  }
}
