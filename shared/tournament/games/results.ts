// Results with real dice. The desk can write any game. A table can add its next game and take back what it has just
// entered, and whatever else it sends becomes a question for the desk.
import { isDone, playersOfGame } from "../../table/series/score.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import type { GameResult } from "../../wire/series.ts";
import { type Context, type Handlers, isOrganiser, REAL_DICE_ONLY } from "../context.ts";
import { TOURNAMENT_LIMITS } from "../limits.ts";
import { entrantByToken } from "../lookup.ts";
import { cardOf } from "../people/secrets.ts";
import type { Refusal, Sent } from "../protocol.ts";
import { phaseOf } from "../score/progress.ts";
import type { DrawnTable, Question, Round } from "../stored/shapes.ts";
import { isPossible } from "./halves.ts";
import { refusalOfMending } from "./mending.ts";
import { isOpen, isSameResult, markOf, settled, thrownIn, withAnswers, withLatestBy } from "./questions.ts";
import { replaceTable, tableAt } from "./tables.ts";

const NOT_YOURS = refuse("not_host", "That is for an organiser, a player of the table, or whoever has its card.");
const TABLE_DONE = refuse("not_now", "That table is done.", "table_done");
const CONFLICT = refuse("not_now", "That game has another result.", "conflict");
const ASKED = refuse("not_now", "That result was not counted. The organiser has been asked about it.", "conflict");

/** A result on its way into its table. */
interface Entry extends Pick<Question, "author" | "sender"> {
  message: Sent<"result">;
  round: Round;
  table: DrawnTable;
}

/** The result as it is stored, or why the rules do not allow it. */
function checked({ message, round, table }: Entry): GameResult | Refusal {
  const { game, halves } = message;
  const players = playersOfGame(table, game);
  if (!isPossible(round.game, players, halves)) {
    return refuseField("halves", "is not possible among the players of that game");
  }
  const counts = new Map(thrownIn(message));
  const ordered = players.flatMap((id) => (counts.has(id) ? [[id, counts.get(id) ?? 0] as const] : []));
  if (ordered.length < counts.size) return refuseField("shockOuts", "names someone who was not in that game");
  return { halves, shockOuts: Object.fromEntries(ordered) };
}

function withGame({ message: { game }, table }: Entry, result: GameResult): DrawnTable {
  return { ...table, games: table.games.toSpliced(game - 1, 1, { ...table.games[game - 1], ...result }) };
}

/** Stores the table as the entry has left it, and remembers the entry's key. */
function store({ tournament }: Context, { message, table, author }: Entry, next: DrawnTable): void {
  const receipts = [...next.ledger.receipts, { author, key: message.key ?? null }].slice(-TOURNAMENT_LIMITS.receipts);
  replaceTable(tournament, message.round, table, { ...next, ledger: { ...next.ledger, receipts } });
}

function enterAtDesk(context: Context, entry: Entry): Refusal | undefined {
  const { message, round, table } = entry;
  const { game, replace, key } = message;
  const standing = table.games[game - 1];
  // A repeat is not checked again. Who played that game was not always stored.
  if (standing && isSameResult(standing, message)) {
    const confirmed = replace ? settled(table, game) : table;
    if (key || confirmed !== table) store(context, entry, confirmed);
    return;
  }
  // With `replace`, the desk takes a result that came after its table was closed.
  if (!standing && isDone({ ...table, closed: table.closed && !replace })) return TABLE_DONE;
  if (game > table.games.length + 1) return refuse("not_now", `Game ${table.games.length + 1} comes first.`, "order");
  const result = checked(entry);
  if ("code" in result) return result;
  if (standing && !replace) return CONFLICT;
  const next = withGame(entry, result);
  const refusal = refusalOfMending(context.tournament, message, round, next);
  if (refusal) return refusal;
  if (!standing) context.effects.isBounded = true;
  store(context, entry, replace ? settled(next, game) : withAnswers(withLatestBy(next, null)));
}

/** What an author says about a game takes the place of what they have asked about it. Another phone's is dismissed. */
function withoutOwnQuestion({ message, author, sender }: Entry, table: DrawnTable): DrawnTable {
  const isOwn = (question: Question) =>
    isOpen(question) && question.game === message.game && question.author === author;
  const questions = table.ledger.questions.filter((question) => !isOwn(question) || question.sender !== sender);
  return withAnswers({ ...table, ledger: { ...table.ledger, questions } }, isOwn);
}

function enterAtTable(context: Context, entry: Entry): Refusal | undefined {
  const { tournament, effects } = context;
  const { message, table, author, sender } = entry;
  const { game, replace, key = null } = message;
  const { games, goal, players, ledger } = table;
  const standing = games[game - 1];
  const asked = ledger.questions.find((one) => isOpen(one) && one.game === game && one.author === author);
  const hasRoom = ledger.receipts.filter((receipt) => receipt.author === author).length < TOURNAMENT_LIMITS.results;
  effects.isBounded = true;

  if (standing && isSameResult(standing, message)) {
    const hasGivenIn = asked?.sender === sender;
    if (hasRoom && (key || hasGivenIn)) store(context, entry, hasGivenIn ? withoutOwnQuestion(entry, table) : table);
    return;
  }
  const isPresent = message.round === tournament.rounds.length;
  // A number that skips a game may be from before a deletion. Sent again later, that game could count twice.
  const isNew = game === games.length + 1 && !replace && isPresent && !table.closed;
  if (isNew && isDone(table)) return TABLE_DONE;
  if (game > (goal.t === "games" ? goal.games : goal.lives * players.length)) return TABLE_DONE;
  const result = checked(entry);
  if ("code" in result) return result;

  const isOwnLatest = isPresent && game === games.length && ledger.latestBy === sender;
  if (isNew || (replace && isOwnLatest && hasRoom && phaseOf(tournament) !== "over")) {
    const next = withLatestBy(withGame(entry, result), sender);
    store(context, entry, asked?.sender === sender ? withoutOwnQuestion(entry, next) : withAnswers(next));
    return;
  }
  if (asked?.sender === sender && asked.key === key && isSameResult(asked, result)) return ASKED;
  if (asked && !hasRoom) return refuse("not_now", "The organiser has been asked about that game already.", "asked");
  const next = withoutOwnQuestion(entry, table);
  const questions = [...next.ledger.questions, { game, ...result, author, sender, key, answer: null }];
  store(context, entry, { ...next, ledger: { ...next.ledger, questions } });
  return ASKED;
}

export const resultHandlers: Handlers<"result"> = {
  result(context, from, message) {
    const { tournament } = context;
    const { card, key } = message;
    const entrant = entrantByToken(tournament, from.tokenHash);
    const players = tournament.rounds[message.round - 1]?.tables[message.table - 1]?.players;
    const player = entrant && players?.includes(entrant.id) ? entrant : undefined;
    const byOrganiser = isOrganiser(tournament, from.tokenHash);
    const isTrusted = byOrganiser || (card !== undefined && card === cardOf(tournament, message.table));
    if (!isTrusted && !player) return NOT_YOURS;
    if (tournament.settings.dice === "online") return REAL_DICE_ONLY;
    if (key && tournament.undoneKeys.includes(key)) return;
    const found = tableAt(tournament, message);
    if ("code" in found) return found;

    const { games, ledger } = found.table;
    if (key && ledger.receipts.some((receipt) => receipt.key === key)) {
      const question = ledger.questions.find((one) => one.key === key);
      return question && question.answer !== "taken" ? ASKED : undefined;
    }
    const standing = games[message.game - 1];
    if (!isTrusted && player?.withdrawn && !(standing && isSameResult(standing, message))) return NOT_YOURS;
    // On a card, an organiser's phone is one more phone at the table, and may be as far behind as any.
    const author = byOrganiser && card === undefined ? "desk" : (player?.id ?? "card");
    const entry = { ...found, message, author, sender: markOf(from.tokenHash) };
    return author === "desk" ? enterAtDesk(context, entry) : enterAtTable(context, entry);
  },
};
