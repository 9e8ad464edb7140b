// Adding a file's games to the book. A file comes by HTTP and not as a message, so this stands beside `apply`.
import type { FileGame } from "../book/csv/read.ts";
import { BOOK_LIMITS, type BookGame, type ImportReport } from "../book/game.ts";
import { byDay, namesOf } from "../book/people.ts";
import { newGames } from "../book/repeats.ts";
import { charge, mayChange } from "./allowance.ts";
import type { Outcome } from "./apply.ts";
import { idFinder, write } from "./book.ts";
import type { StepContext, World } from "./context.ts";
import { draftOf } from "./draft.ts";
import { personById } from "./people.ts";
import { addGuest, forgetPeople } from "./roster.ts";
import type { Table } from "./state.ts";

/** The players of a file who get a place that can be claimed. More would make every move write a longer row. */
const PLACES = 24;

function addLatestPlayers(context: StepContext, games: BookGame[], names: ReadonlyMap<string, string>): void {
  const latest = new Map<string, string>();
  for (const { players, bots } of games.toSorted(byDay).reverse()) {
    for (const { id, name } of bots ? [] : players) if (latest.size < PLACES) latest.set(id, names.get(id) ?? name);
  }
  for (const [id, name] of latest) {
    const person = personById(context.table, id) ?? addGuest(context, { id, name });
    person.finished = true;
  }
  forgetPeople(context);
}

/** The host's import. `games` is the book so far. Imported games are history, and stay off the slate. */
export function importGames(
  table: Table,
  games: readonly BookGame[],
  file: readonly FileGame[],
  world: World,
): { outcome: Outcome; report: ImportReport } | "book_full" | "slow_down" {
  const context: StepContext = { ...world, table: draftOf(table), effects: {} };
  const names = namesOf(table.people, games);
  const fresh = newGames(file, games, names);
  if (table.book.games + fresh.length > BOOK_LIMITS.games) return "book_full";

  const idOf = idFinder(context, names);
  const newcomers = new Set<string>();
  const added = fresh.map(({ day, label, players, loser, bots }, index): BookGame => {
    const listed = players.map((player) => ({ id: idOf(player.name), ...player }));
    for (const { id, name } of listed) if (!names.has(id)) newcomers.add(name);
    const id = table.book.games + 1 + index;
    return { id, day, players: listed, loser: idOf(loser), struck: false, bots, source: { t: "file", label } };
  });
  const days = [...new Set(added.map(({ day }) => day))].sort();
  const report = {
    added: added.length,
    skipped: file.length - added.length,
    firstDay: days[0] ?? null,
    lastDay: days.at(-1) ?? null,
    newPeople: [...newcomers],
  };
  if (added.length === 0) return { outcome: { table, store: false }, report };

  const account = { by: table.host ?? "", apart: true } as const;
  if (!mayChange(table, account, world)) return "slow_down";
  charge(context.table, account, world);
  addLatestPlayers(context, added, names);
  write(context, added);
  context.table.changedAt = world.now;
  return { outcome: { table: context.table, store: true, ...context.effects }, report };
}
