import { type Choice, FALLS } from "../../shared/odds/daily/choices.ts";
import type { Decision } from "../../shared/odds/daily/turn.ts";
import type { Face } from "../../shared/rules/index.ts";
import { dailyTexts } from "../texts/daily.ts";
import { Dice, inReadingOrder } from "../ui/pieces/dice.tsx";
import { percentsOf, whyBest } from "./words.ts";

const Kept = ({ kept }: { kept: Face[] }) => (
  <span class="kept">
    {kept.length > 0 ? (
      <>
        {dailyTexts().keep} <Dice faces={kept} />
      </>
    ) : (
      dailyTexts().keepNothing
    )}
  </span>
);

/**
 * The best choice beside the player's, or beside the next best if they are one, and why it is best.
 * `saysDice` tells which of a turn's two decisions it was.
 */
export function Chances({ decision, saysDice }: { decision: Decision; saysDice?: boolean }) {
  const words = dailyTexts();
  const { spot, choices, best, chosen } = decision;
  const shown = [best, chosen === best ? (choices.find((other) => other !== best) as Choice) : chosen];
  const percents = percentsOf(shown);
  return (
    <div class="chances">
      {saysDice && (
        <p class="decided">
          {words.withDice} <Dice faces={inReadingOrder(spot.dice)} /> {words.rollsLeft(spot.rollsLeft)}
        </p>
      )}
      <ol aria-label={words.chances}>
        {shown.map((choice, at) => (
          <li key={at} class={choice.ways === best.ways ? "is-best" : ""}>
            <Kept kept={choice.kept} />
            <span class="bar" style={{ "--share": choice.ways / FALLS }} />
            <b>{percents[at]}</b>
            <span class="whose">{choice === chosen && words.yours}</span>
          </li>
        ))}
      </ol>
      <p>{whyBest(decision)}</p>
    </div>
  );
}
