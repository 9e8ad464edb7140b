import { useMemo } from "preact/hooks";
import { adviceOf } from "../../shared/odds/index.ts";
import type { GameView, Move, Rules } from "../../shared/rules/index.ts";
import { language, t } from "../texts/index.ts";

/** A small chance is never rounded to none, nor a large one to certainty. */
export function percent(chance: number): string {
  const format = (value: number) => value.toLocaleString(language.value, { style: "percent" });
  if (chance > 1e-9 && chance < 0.005) return `<${format(0.01)}`;
  return chance < 1 - 1e-9 && chance >= 0.995 ? `>${format(0.99)}` : format(chance);
}

export function moveText(game: GameView, move: Move): string {
  const words = t().coach.coachSays;
  if (move.t !== "roll") return words[move.t];
  const dice = game.players.find(({ id }) => id === game.turn)?.dice ?? [];
  const kept = move.keep
    .map((at) => dice[at])
    .sort()
    .join("-");
  return move.turnSixes ? words.turn(kept) : kept ? words.keep(kept) : words.rollAll;
}

export function Coach({ rules, game }: { rules: Rules; game: GameView }) {
  const advice = useMemo(() => adviceOf(rules, game), [game.step]);
  if (!advice || advice.reason === "only") return null;
  const { reasons, coach } = t().coach;
  return (
    <>
      {coach}: <b>{moveText(game, advice.move)}</b>:{" "}
      {reasons[advice.reason](percent(advice.loseRound), percent(advice.knock))}
    </>
  );
}
