// What the live region says: rolls, turns and counts, in the order in which a sighted player sees them.
import type { TableView } from "../../shared/protocol.ts";
import type { Count, GameView } from "../../shared/rules/index.ts";
import { t } from "../texts/index.ts";
import { statusOf } from "./status.ts";
import {
  type Cast,
  countHeadline,
  countStory,
  cupText,
  gameOverText,
  halfName,
  handName,
  nameIn,
  sentences,
} from "./words.ts";

export function rollOffText({ players }: Cast, { rollOff, order }: GameView): string {
  return rollOff ? t().rollOffWon(nameIn(players, order[0] ?? null), Math.max(...rollOff)) : "";
}

function countNews(cast: Cast, count: Count, game: GameView): string {
  const hands = count.hands.map((hand) => t().rolled(nameIn(cast.players, hand.player), handName(cast.rules, hand)));
  const next = game.loser ? gameOverText(cast, game.loser) : count.knock && halfName(cast.rules, game);
  return sentences(
    ...hands,
    countStory(cast, count),
    `${countHeadline(cast, count, count.before.final)}.`,
    next && `${next}.`,
  );
}

function moveNews(cast: Cast, before: GameView, game: GameView): string {
  const [was, cup] = [before, game].map(({ players }) => players.find(({ id }) => id === before.turn));
  if (!was || !cup) return "";
  const name = nameIn(cast.players, cup.id);
  const isSame = cup.rolls === was.rolls && String(cup.dice) === String(was.dice);
  return isSame ? t().stays(name) : t().rolled(name, cupText(cast.rules, cup));
}

/** What happened between two views of one game. `before` is null for a game that the page has not seen yet. */
export function newsOf(cast: Cast, table: TableView, before: GameView | null, game: GameView): string {
  const count = game.lastCount;
  let happened: string;
  if (count && count.round !== before?.lastCount?.round) happened = countNews(cast, count, game);
  else if (before) happened = before.step === game.step ? "" : moveNews(cast, before, game);
  else happened = game.step === 0 ? rollOffText(cast, game) : "";
  if (game.loser !== null) return happened;
  const { headline, detail } = statusOf(cast, table, game);
  if (game.turn === cast.you) return sentences(happened, `${headline}.`, detail);
  return sentences(happened, (before?.turn !== game.turn || !happened) && `${headline}.`);
}
