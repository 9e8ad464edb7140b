// Results with real dice. Each names its slot, so it counts once however often it is sent.

import { isDone, playersOfGame } from "../../table/series/score.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import type { GameResult } from "../../wire/series.ts";
import { type Handlers, isOrganiser, REAL_DICE_ONLY } from "../context.ts";
import { TOURNAMENT_LIMITS } from "../limits.ts";
import { entrantByKey } from "../lookup.ts";
import { cardOf } from "../people/secrets.ts";
import type { Refusal, Sent } from "../protocol.ts";
import { isCutDrawn } from "../score/progress.ts";
import type { Dispute, DrawnTable, Round, Tournament } from "../stored/shapes.ts";
import { isPossible } from "./halves.ts";
import { replaceTable } from "./tables.ts";

type Slot = Pick<Dispute, "round" | "table" | "game">;

const NOT_YOURS = refuse("not_host", "That is for an organiser, a player of the table, or whoever has its card.");

const isSameSlot = (a: Slot, b: Slot): boolean => a.round === b.round && a.table === b.table && a.game === b.game;

type AnyResult = Pick<Sent<"result">, "halves" | "shockOuts">;

const shockOutsOf = ({ shockOuts = {} }: AnyResult) => Object.entries(shockOuts).filter(([, count]) => count !== 0);

const isSameResult = (a: AnyResult, b: AnyResult): boolean =>
  JSON.stringify([a.halves, shockOutsOf(a).sort()]) === JSON.stringify([b.halves, shockOutsOf(b).sort()]);

function forgetDispute(tournament: Tournament, slot: Slot): void {
  const { disputes } = tournament;
  if (disputes.some((old) => isSameSlot(old, slot)))
    tournament.disputes = disputes.filter((old) => !isSameSlot(old, slot));
}

/** Keeps the latest disagreeing result of each slot for the desk. */
export function noteDispute(tournament: Tournament, dispute: Dispute): void {
  if (tournament.disputes.some((old) => isSameSlot(old, dispute) && isSameResult(old, dispute))) return;
  forgetDispute(tournament, dispute);
  tournament.disputes = [...tournament.disputes, dispute].slice(-TOURNAMENT_LIMITS.disputes);
}

/** The result as it is stored, or why the rules do not allow it. */
function checked(round: Round, table: DrawnTable, sent: Sent<"result">): GameResult | Refusal {
  const { game, halves } = sent;
  const players = playersOfGame(table, game);
  if (!isPossible(round.game, players, halves)) {
    return refuseField("halves", "is not possible among the players of that game");
  }
  const counts = new Map<string, number | undefined>(shockOutsOf(sent));
  const ordered = players.flatMap((id) => (counts.has(id) ? [[id, counts.get(id) ?? 0] as const] : []));
  if (ordered.length < counts.size) return refuseField("shockOuts", "names someone who was not in that game");
  return { halves, shockOuts: Object.fromEntries(ordered) };
}

function refusalOfReplacing(
  tournament: Tournament,
  slot: Slot,
  table: DrawnTable,
  byOrganiser: boolean,
): Refusal | undefined {
  if (slot.round === tournament.rounds.length && slot.game === table.games.length) return;
  if (!byOrganiser) return refuse("not_host", "A table can replace only its latest game of this round.", "played");
  if (isCutDrawn(tournament))
    return refuse("not_now", "Later games were played on the strength of that one.", "played");
}

export const resultHandlers: Handlers<"result" | "dismiss"> = {
  result({ tournament, effects }, { key }, message) {
    const { round: roundNumber, table: tableNumber, game, card } = message;
    const round = tournament.rounds[roundNumber - 1];
    const table = round?.tables[tableNumber - 1];
    const sender = entrantByKey(tournament, key);
    const byOrganiser = isOrganiser(tournament, key);
    const isTrusted = byOrganiser || (card !== undefined && card === cardOf(tournament, tableNumber));
    if (!isTrusted && !(sender && table?.players.includes(sender.id))) return NOT_YOURS;
    if (tournament.settings.dice === "online") return REAL_DICE_ONLY;
    if (!round) return refuse("not_now", "That round has not been drawn.", "order");
    if (!table) return refuseField("table", `must be from 1 to ${round.tables.length}`);

    const standing = table.games[game - 1];
    if (!standing && isDone(table)) return refuse("not_now", "That table is done.", "table_done");
    if (game > table.games.length + 1) return refuse("not_now", `Game ${table.games.length + 1} comes first.`, "order");
    // A repeat is not checked again, since taking back a withdrawal can change who counts as having played that game.
    if (standing && isSameResult(standing, message)) return;
    const result = checked(round, table, message);
    if ("code" in result) return result;
    if (!isTrusted && sender?.withdrawn) return NOT_YOURS;

    const slot = { round: roundNumber, table: tableNumber, game };
    if (standing && !message.replace) {
      if (!byOrganiser) effects.dispute = { ...slot, ...result };
      return refuse("not_now", "That game has another result.", "conflict");
    }
    const refusal = standing && refusalOfReplacing(tournament, slot, table, byOrganiser);
    if (refusal) return refusal;
    replaceTable(tournament, roundNumber, table, { ...table, games: table.games.toSpliced(game - 1, 1, result) });
    forgetDispute(tournament, slot);
  },

  dismiss({ tournament }, _, slot) {
    forgetDispute(tournament, slot);
  },
};
