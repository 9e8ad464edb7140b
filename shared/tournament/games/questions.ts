// Results that a table sent and that were not counted. Each is a question for the desk until it has an answer, and its
// sender is told both.
import type { TokenHash } from "../../wire/identity.ts";
import type { GameResult } from "../../wire/series.ts";
import { oncePer } from "../lookup.ts";
import type { Dispute, OwnQuestion } from "../protocol.ts";
import type { DrawnTable, Question, Round } from "../stored/shapes.ts";

/** What a ledger keeps of a token. It is long enough that nobody can find another token with the same one. */
export const markOf = (tokenHash: TokenHash): string => tokenHash.slice(0, 16);

type Result = Pick<GameResult, "halves"> & Partial<Pick<GameResult, "shockOuts">>;

export const thrownIn = ({ shockOuts = {} }: Result) => Object.entries(shockOuts).filter(([, count]) => count !== 0);

export const isSameResult = (a: Result, b: Result): boolean =>
  JSON.stringify([a.halves, thrownIn(a).sort()]) === JSON.stringify([b.halves, thrownIn(b).sort()]);

export const isOpen = ({ answer }: Question): boolean => answer === null;

/** Answers the open questions that agree with their game as it now stands, and dismisses those that `isSettled` picks. */
export function withAnswers(table: DrawnTable, isSettled: (question: Question) => boolean = () => false): DrawnTable {
  const { games, ledger } = table;
  const questions = ledger.questions.map((question): Question => {
    if (!isOpen(question)) return question;
    const standing = games[question.game - 1];
    if (standing && isSameResult(standing, question)) return { ...question, answer: "taken" };
    return isSettled(question) ? { ...question, answer: "dismissed" } : question;
  });
  const isSame = questions.every((question, at) => question === ledger.questions[at]);
  return isSame ? table : { ...table, ledger: { ...ledger, questions } };
}

export const withLatestBy = (table: DrawnTable, latestBy: string | null): DrawnTable =>
  table.ledger.latestBy === latestBy ? table : { ...table, ledger: { ...table.ledger, latestBy } };

/** An organiser has decided this game, so its table can no longer replace it. */
export function settled(table: DrawnTable, game: number): DrawnTable {
  const answered = withAnswers(table, (question) => question.game === game);
  return game === table.games.length ? withLatestBy(answered, null) : answered;
}

const questionsIn = oncePer((rounds: Round[]) =>
  rounds.flatMap(({ tables }, before) =>
    tables.flatMap(({ ledger, players }, at) =>
      ledger.questions.map(({ author, sender, key, answer, ...result }) => ({
        asked: { round: before + 1, table: at + 1, ...result },
        from: players.find((id) => id === author) ?? null,
        sender,
        key,
        answer,
      })),
    ),
  ),
);

export const disputesIn = oncePer((rounds: Round[]): Dispute[] =>
  questionsIn(rounds).flatMap(({ asked, from, answer }) => (answer === null ? { ...asked, from } : [])),
);

const bySender = oncePer((rounds: Round[]) => {
  const lists = new Map<string, OwnQuestion[]>();
  for (const { asked, sender, key, answer } of questionsIn(rounds)) {
    const list = lists.get(sender) ?? [];
    list.push({ ...asked, key, answer });
    lists.set(sender, list);
  }
  return lists;
});

export const questionsOf = (rounds: Round[], tokenHash: TokenHash): OwnQuestion[] | undefined =>
  bySender(rounds).get(markOf(tokenHash));
