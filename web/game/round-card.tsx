// The card that says what has just happened, until the opener of the next round rolls.
import type { GameView } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import type { Picture } from "../session/picture.ts";
import { type Cast, rollOffText } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { CountCard } from "./board.tsx";

export function useHasRoundCard({ lastCount, rollOff }: GameView, { turn, order, stage }: Picture): boolean {
  const isRolling = useSession().turn.underWay.value === "roll";
  return Boolean(lastCount ?? rollOff) && turn === order[0] && stage?.cup.rolls === 0 && !isRolling;
}

export function RoundCard({ cast, game }: { cast: Cast; game: GameView }) {
  if (game.lastCount) return <CountCard cast={cast} count={game.lastCount} />;
  return (
    <p class="card count-card">
      <b>{t().game.rollOff}</b> {rollOffText(cast, game)}
    </p>
  );
}
