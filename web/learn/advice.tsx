// The coach's answer: its move, the chance to beat the worst open hand, and the reason.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { adviceOf } from "../../shared/odds/index.ts";
import { type Cup, type Move, movesOf, type Rules } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import type { OwnTurn } from "../session/turn/own-turn.ts";
import { adviceText } from "./coach-words.ts";

type Roll = Extract<Move, { t: "roll" }>;

/** Equal for rolls that differ only in which of two equal dice they keep. */
const facesOf = ({ dice }: Cup, { keep, turnSixes }: Roll): string =>
  `${keep.map((at) => dice[at]).sort()}${turnSixes ? " turned" : ""}`;

/** Of the ways to make the advised roll, the one that leaves most of the player's own choice as it is. */
function nearestRoll(rules: Rules, cup: Cup, advised: Roll, planned: Roll): Roll {
  const shared = ({ keep }: Roll) => keep.filter((at) => planned.keep.includes(at)).length;
  return movesOf(rules, cup)
    .filter((move): move is Roll => move.t === "roll" && facesOf(cup, move) === facesOf(cup, advised))
    .reduce((nearest, roll) => (shared(roll) > shared(nearest) ? roll : nearest), advised);
}

/** It also sets the advised dice aside. The player still makes the move, or another. */
export function Advice({ rules, game, cup }: NonNullable<OwnTurn["current"]["value"]>) {
  const { turn } = useSession();
  const advice = useMemo(() => adviceOf(rules, game), []);
  useLayoutEffect(() => {
    const planned = turn.plannedRoll.value;
    if (planned && advice?.move.t === "roll") turn.choose(nearestRoll(rules, cup, advice.move, planned));
  }, []);
  if (!advice) return null;
  const { move, chance, reason } = adviceText(rules, game, cup, advice);
  return (
    <p class="coach">
      <b>{chance ? `${move}: ${chance}.` : `${move}.`}</b> {reason}
    </p>
  );
}
