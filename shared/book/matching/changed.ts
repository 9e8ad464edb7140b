// Finds the new lines of a file that may be corrections of imported games which the file no longer has.
import type { Sliced } from "../../slices.ts";
import type { Book, Place } from "../book.ts";
import type { BookGame } from "../game.ts";
import type { FileGame } from "../list/games.ts";
import { gamesInPieces } from "../reading.ts";
import { asListed, type FileKeys, outcomeKey, playersKey, type Result } from "./keys.ts";
import type { Pairs } from "./pairs.ts";

/** What a line keeps when its loser, its players or its date is put right. */
const KEPT = {
  loser: (result: Result) => `${result.day} ${playersKey(result)}`,
  players: ({ day, people }: Result) => `${day} ${people[0]}`,
  day: outcomeKey,
};

const LINES_PER_SLICE = 500;

/** The imported game that a line would replace. */
export type Replaced = Place & { batch: string };

/** The imported games that count, and that stand for no line of the file. It yields after each piece of the book. */
function* eachMissing(
  book: Book,
  { paired }: Pairs,
  visit: (game: BookGame, replaced: Replaced) => void,
): Sliced<void> {
  for (const piece of gamesInPieces(() => book)) {
    for (const [game] of piece) {
      const { id, day, source, struck } = game;
      if (source.t === "file" && !struck && !paired.has(id)) visit(game, { id, day, batch: source.batch });
    }
    yield;
  }
}

/**
 * A line with the evening and the players of such a game is always one. So is a line that differs from it only in its
 * players or only in its date, provided that the file is the list which that game came from. That shows if the file has
 * other games of the same import, or if every game of that import can be found in it.
 */
export function* changedGames(
  lines: readonly FileGame[],
  book: Book,
  keys: FileKeys,
  pairs: Pairs,
): Sliced<Map<FileGame, Replaced>> {
  const changed = new Map<FileGame, Replaced>();
  if (lines.length === 0 || book.size === pairs.paired.size) return changed;
  const taken = new Set<number>();
  const knownDays = new Set(Array.from(pairs.known, ({ day }) => day));
  const inOrder = [...knownDays].sort();
  const [first = "", last = ""] = [inOrder[0], inOrder.at(-1)];
  // A list grows at its end. Games that were cut off its start, or deleted from an earlier evening, have not moved there.
  const wasDropped = (day: string) => day < first || (day < last && knownDays.has(day));
  // A file without any imported game may be next week's, so there only the year can have been put right.
  const mayHaveMoved = (from: string, to: string) =>
    from.slice(4) === to.slice(4) || (pairs.batches.size > 0 && (to <= last || !wasDropped(from)));

  function* findWhere(keyOf: (result: Result) => string): Sliced<FileGame[]> {
    const waiting = new Map<string, FileGame[]>();
    for (const [nth, line] of lines.toReversed().entries()) {
      const key = keyOf(keys.resultOf(line));
      if (!changed.has(line) && !waiting.get(key)?.push(line)) waiting.set(key, [line]);
      if (nth % LINES_PER_SLICE === 0) yield;
    }
    const found: FileGame[] = [];
    yield* eachMissing(book, pairs, (game, replaced) => {
      if (taken.has(game.id)) return;
      const listed = game.source.t === "file" && game.source.listed?.players ? [game.source.listed] : [];
      for (const result of [...listed, asListed(game)].flatMap((one) => keys.readingsOf(one))) {
        const candidates = waiting.get(keyOf(result)) ?? [];
        const line = candidates.at(-1);
        if (!line || (line.day !== result.day && !mayHaveMoved(result.day, line.day))) continue;
        changed.set(line, replaced);
        taken.add(game.id);
        found.push(candidates.pop() as FileGame);
        return;
      }
    });
    return found;
  }

  yield* findWhere(KEPT.loser);
  const likely = [...(yield* findWhere(KEPT.players)), ...(yield* findWhere(KEPT.day))];
  if (likely.length === 0) return changed;
  const otherLists = new Set<string>();
  yield* eachMissing(book, pairs, (_, { id, batch }) => {
    if (!taken.has(id) && !pairs.batches.has(batch)) otherLists.add(batch);
  });
  for (const line of likely) if (otherLists.has(changed.get(line)?.batch ?? "")) changed.delete(line);
  return changed;
}
