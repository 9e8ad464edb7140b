// What the live region says of each moment that the screen shows.
import type { TableView } from "../../shared/protocol.ts";
import type { Count } from "../../shared/rules/index.ts";
import type { Picture } from "../session/show/picture.ts";
import {
  type Cast,
  countStory,
  cupText,
  gameOverText,
  halfName,
  handName,
  headlineOf,
  rollOffText,
} from "../table/words.ts";
import { t } from "../texts/index.ts";
import { asSentence, nameIn, sentences } from "../texts/sentences.ts";
import { statusOf } from "./status.ts";

function countNews(cast: Cast, count: Count): string {
  const hands = count.hands.map((hand) =>
    t().game.rolled(nameIn(cast.players, hand.player), handName(cast.rules, hand)),
  );
  return sentences(...hands, countStory(cast, count), asSentence(headlineOf(cast, count)));
}

/** Empty for a moment that adds nothing to the one before. `picture` is null once the game is over. */
export function newsOf(
  cast: Cast,
  table: TableView,
  picture: Picture | null,
  playsFor: (id: string | null) => boolean,
): string {
  const { game } = table;
  if (!game) return "";
  if (!picture) return game.loser ? asSentence(gameOverText(cast, game.loser)) : "";
  const { moment, stage, count } = picture;
  if ((moment === "judged" || moment === "shockOut") && count) return countNews(cast, count);
  const { headline, detail, isOfCount } = statusOf(cast, table, picture, playsFor);
  if (moment === "final") return `${halfName(cast.rules, picture)}. ${asSentence(headline)}`;
  if (moment === "lastCup") return asSentence(headline);
  if (moment === "cupDown") return t().game.stays(nameIn(cast.players, game.turn));
  if ((moment === "roll" || moment === "lift") && stage) {
    return t().game.rolled(nameIn(cast.players, stage.player), cupText(cast.rules, stage.cup));
  }
  if (moment !== "waiting") return "";

  const rollOff = game.step === 0 && rollOffText(cast, game);
  if (playsFor(picture.turn)) return sentences(rollOff, asSentence(headline), detail);
  // The line still tells the count, which has been announced.
  if (isOfCount) return stage?.cup.rolls ? "" : asSentence(t().status.opens(nameIn(cast.players, picture.turn)));
  return stage?.cup.rolls && !table.paused ? "" : asSentence(headline);
}
