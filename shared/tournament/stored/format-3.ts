// The step from format 3. Its tournaments keep their order: a table that ended early still costs nothing, and whoever
// had withdrawn has no `withdrewIn` and so still comes last, with the figures that they left with.
import * as v from "valibot";
import { isDone } from "../../table/series/score.ts";
import { type DrawnTable, Question, type Tournament } from "./shapes.ts";

/** Format 3 kept these in its head, and did not know who had sent them. */
export const Disputes = v.array(
  v.object({ round: v.number(), table: v.number(), ...v.pick(Question, ["game", "halves", "shockOuts"]).entries }),
);

const hasEndedEarly = (table: DrawnTable): boolean =>
  table.goal.t === "games" && table.games.length < table.goal.games && isDone(table);

export function fromFormat3(old: Tournament, disputes: v.InferOutput<typeof Disputes>): Tournament {
  const questionsAt = (roundNumber: number, tableNumber: number): Question[] =>
    disputes.flatMap(({ round, table, ...result }) =>
      round === roundNumber && table === tableNumber
        ? { ...result, author: "", sender: "", key: null, answer: null }
        : [],
    );
  const rounds = old.rounds.map((round, before) => ({
    ...round,
    tables: round.tables.map((table, at) => ({
      ...table,
      ...(hasEndedEarly(table) && { countsNothing: true as const }),
      ledger: { ...table.ledger, questions: questionsAt(before + 1, at + 1) },
    })),
  }));
  return { ...old, rounds };
}
