// What an organiser can do about games with real dice that have been entered.
import { playersOfGame } from "../../table/series/score.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import { type Handlers, REAL_DICE_ONLY } from "../context.ts";
import type { Refusal, Slot } from "../protocol.ts";
import { isMendable } from "../score/progress.ts";
import type { DrawnTable, Round, Tournament } from "../stored/shapes.ts";
import { isPossible } from "./halves.ts";
import { isOpen, settled, withAnswers } from "./questions.ts";
import { replaceTable, tableAt } from "./tables.ts";

export const DRAWN_FROM = refuse("not_now", "A later round was drawn on the strength of that one.", "played");

/** Why the table cannot stand as it does after a change to the game in `slot`. Only lives carry over to later games. */
export function refusalOfMending(
  tournament: Tournament,
  slot: Slot,
  round: Round,
  table: DrawnTable,
): Refusal | undefined {
  if (!isMendable(tournament, slot.round)) return DRAWN_FROM;
  const { goal, games } = table;
  if (goal.t !== "lives") return;
  const impossible = games.findIndex(({ halves, shockOuts }, at) => {
    const players = playersOfGame(table, at + 1);
    const couldBe =
      isPossible(round.game, players, halves) &&
      Object.keys(shockOuts).every((id) => players.some((one) => one === id));
    return at + 1 >= slot.game && (players.length <= goal.remain || !couldBe);
  });
  return impossible < 0 ? undefined : laterGame(impossible + 1);
}

const laterGame = (game: number): Refusal => ({
  ...refuse("not_now", `Game ${game} could not have been played then.`, "played"),
  game,
});

function withoutGame(before: DrawnTable, game: number): DrawnTable {
  const table = settled(before, game);
  const movedUp = (number: number) => (number >= game ? number - 1 : number);
  const questions = table.ledger.questions.map((one) => (isOpen(one) ? { ...one, game: movedUp(one.game) } : one));
  return {
    ...table,
    games: table.games.toSpliced(game - 1, 1),
    left: Object.fromEntries(Object.entries(table.left).map(([id, played]) => [id, movedUp(played)])),
    // A correction that is on its way names its game by the old number.
    ledger: { ...table.ledger, latestBy: null, questions },
  };
}

export const mendingHandlers: Handlers<"deleteResult" | "dismiss"> = {
  deleteResult({ tournament }, _, slot) {
    if (tournament.settings.dice === "online") return REAL_DICE_ONLY;
    const found = tableAt(tournament, slot);
    if ("code" in found) return found;
    const { round, table } = found;
    if (slot.game > table.games.length) return refuseField("game", "has not been entered");
    const shorter = withoutGame(table, slot.game);
    const refusal = refusalOfMending(tournament, slot, round, shorter);
    // The game is named by the number that it has now.
    if (refusal) return refusal.game ? laterGame(refusal.game + 1) : refusal;
    replaceTable(tournament, slot.round, table, withAnswers(shorter));
  },

  dismiss({ tournament }, _, slot) {
    const found = tableAt(tournament, slot);
    if (!("code" in found)) replaceTable(tournament, slot.round, found.table, settled(found.table, slot.game));
  },
};
