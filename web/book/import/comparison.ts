// Sends a list's games to the table, which says how they stand to its book, and later adds them.
import { useEffect, useState } from "preact/hooks";
import { csvHeadings, csvLines } from "../../../shared/book/csv/write.ts";
import type { ImportPreview, ImportReport, ServedGame } from "../../../shared/book/game.ts";
import type { FileGame } from "../../../shared/book/list/games.ts";
import type { Failure, HttpResult } from "../../browser/api.ts";
import { upload } from "./upload.ts";

/** What the keeper has said about single games, by their lines in the list. */
export type Verdicts = ReadonlyMap<number, "correct" | "add">;

/** What becomes of a game. An `open` one may be a correction, and the keeper has yet to say. */
export type Fate = "add" | "correct" | "known" | "open";

export interface Comparison {
  known: Set<FileGame>;
  /** Each with the book's game that it may correct, if the table has told it. */
  changed: Map<FileGame, ServedGame | undefined>;
}

export function fateOf(game: FileGame, { known, changed }: Comparison, verdicts: Verdicts): Fate {
  const verdict = verdicts.get(game.line);
  if (changed.has(game)) return verdict ?? "open";
  return known.has(game) && verdict !== "add" ? "known" : "add";
}

export interface List {
  games: FileGame[];
  aliases?: ReadonlyMap<string, string>;
}

/** The games by their first lines in what is sent, which has the shape of an export. */
function bySentLine(games: readonly FileGame[]): Map<number, FileGame> {
  const lines = new Map<number, FileGame>();
  let line = 2;
  for (const game of games) {
    lines.set(line, game);
    line += game.players.length;
  }
  return lines;
}

function send<Report>(
  code: string,
  { games, aliases = new Map() }: List,
  query: string[][],
): Promise<HttpResult<Report>> {
  // A label has its mark for bots already.
  const labelled = games.map(({ day, label, players, loser }) => [{ day, players, loser }, label] as const);
  const names = [...aliases].flatMap(([name, is]) => Object.entries({ name, is }));
  return upload(code, csvHeadings("en") + csvLines(labelled, "en"), [...query, ...names]);
}

export function addList(code: string, list: List, comparison: Comparison, verdicts: Verdicts) {
  const fate = (game: FileGame) => fateOf(game, comparison, verdicts);
  const corrects = list.games.some((game) => fate(game) === "correct");
  const needsSaying = (game: FileGame) => comparison.known.has(game) || (corrects && comparison.changed.has(game));
  const add = [...bySentLine(list.games)].flatMap(([line, game]) =>
    needsSaying(game) && fate(game) === "add" ? line : [],
  );
  return send<ImportReport>(code, list, [
    ...(comparison.changed.size > 0 ? [["changed", corrects ? "correct" : "add"]] : []),
    ...(add.length > 0 ? [["add", add.join()]] : []),
  ]);
}

function comparisonOf(games: readonly FileGame[], { known, changed }: ImportPreview): Comparison {
  const lines = bySentLine(games);
  const at = (line: number) => lines.get(line) as FileGame;
  return { known: new Set(known.map(at)), changed: new Map(changed.map(({ line, was }) => [at(line), was])) };
}

/** Asks the table about these games, again whenever they change. */
export function useComparison(code: string, games?: FileGame[], aliases?: List["aliases"]) {
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{
    games: FileGame[];
    attempt: number;
    comparison?: Comparison;
    failure?: Failure;
  }>();
  // These outlast a fault, since it may come from what the keeper has just said about one of them.
  const [names, setNames] = useState<Pick<ImportPreview, "newPeople" | "aliases">>({ newPeople: [], aliases: [] });
  useEffect(() => {
    let isWanted = true;
    if (games?.length)
      send<ImportPreview>(code, { games, aliases }, Object.entries({ preview: "", changed: "add" })).then((answer) => {
        if (!isWanted) return;
        if (!answer.ok) return setLatest({ games, attempt, failure: answer });
        setLatest({ games, attempt, comparison: comparisonOf(games, answer.value) });
        setNames(answer.value);
      });
    return () => {
      isWanted = false;
    };
  }, [games, attempt]);
  const { comparison, failure } = latest?.games === games && latest?.attempt === attempt ? latest : {};
  return { comparison, failure, names, compareAgain: () => setAttempt(attempt + 1) };
}
