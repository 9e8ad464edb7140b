// What is at stake under the last cup, as far as its dice have been seen.
import { type Rules, ranked } from "../../../shared/rules/index.ts";
import { dangerOf } from "../../session/show/danger.ts";
import { openHands, type Picture } from "../../session/show/picture.ts";

/** Its player and dice, the worst of the other hands, and its chance of being worse still. Null in any other moment. */
export function lastCupIn(rules: Rules, picture: Picture) {
  const { moment, stage } = picture;
  const rival = ranked(rules, openHands(picture, null)).at(-1);
  if (moment !== "lastCup" || !stage || !rival) return null;
  const players = picture.players.map((player) => (player.id === stage.player ? { ...player, ...stage.cup } : player));
  return { ...stage, rival, danger: dangerOf(rules, { ...picture, players }, stage.player) };
}
