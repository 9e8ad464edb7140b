// The dice of whoever plays at this device: the largest on the table, and nearest to the thumb.
import { type Face, isCovered, openHand, type Rules } from "../../../shared/rules/index.ts";
import { useSession } from "../../session/context.ts";
import type { Picture, Stage } from "../../session/show/picture.ts";
import { handName } from "../../table/words.ts";
import { t } from "../../texts/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Cube } from "../../ui/pieces/dice.tsx";
import { useHolding } from "../holding.ts";
import { useMoves } from "../moves.ts";
import { DiceRow } from "./dice-row.tsx";
import { stagedHolding } from "./looks.ts";

interface OwnRollProps {
  rules: Rules;
  picture: Picture;
  stage: Stage;
  style: Record<string, number>;
}

export function OwnRoll({ rules, picture, stage, style }: OwnRollProps) {
  const { turn, shaking } = useSession();
  const moves = useMoves();
  const holding = useHolding();
  const isOwn = turn.isShown.value;
  const isWaiting = isOwn && picture.moment === "waiting";
  const [aside, planned] = isWaiting ? [turn.aside.value ?? undefined, turn.plannedRoll.value] : [];
  // A die that stays out without being kept is a six that has been turned.
  const dice = stage.cup.dice.map((face, at) => (aside?.includes(at) && !planned?.keep.includes(at) ? 1 : face));
  const isShaking = isWaiting && (shaking.isOwn.value || turn.underWay.value === "roll");
  const row = stagedHolding(
    rules,
    { ...picture, count: null },
    { ...stage, cup: { ...stage.cup, dice } },
    { aside, isShaking },
  );
  const hand = openHand(stage.cup);

  const die = (face: Face, at: number, look: string) => (
    <>
      <Cube key={row.motion} face={face} class={look} tumbles={look === "thrown"} />
      {isOwn && (
        <Button
          look="none"
          aria-label={t().game.die(at + 1, face)}
          meaning={row.motion}
          pressed={row.aside.includes(at)}
          resting={!turn.mayChoose.value}
          onClick={() => moves.toggleDie(at)}
        />
      )}
    </>
  );
  return (
    <div class="own-roll stage" style={style}>
      <DiceRow {...row} spoken={undefined} die={die} />
      {isOwn && stage.cup.rolls === 0 && (
        <button
          type="button"
          class="cup-tap"
          tabIndex={-1}
          aria-hidden="true"
          onClick={moves.rollOrLift}
          {...holding}
        />
      )}
      <p key={row.motion} class="caption after-landing">
        {!isShaking && (hand ? handName(rules, hand) : isCovered(stage.cup) && t().game.covered)}
      </p>
    </div>
  );
}
