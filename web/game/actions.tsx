// The buttons of a game. Through all the rolls of a turn they stay where they are, and rest when they cannot be used.

import type { TableView } from "../../shared/protocol.ts";
import { isCovered, landsCovered, openingOf, POSITIONS } from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import type { Picture } from "../session/picture.ts";
import type { Session } from "../session/session.ts";
import { LessonOffer } from "../table/lesson-offer.tsx";
import { t } from "../texts/index.ts";
import { nameIn } from "../texts/sentences.ts";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { CUP_DOWN, LIFT, useMoves, useShortcuts } from "./moves.ts";
import { useNextAction } from "./next-action.tsx";

function rollLabel({ turn }: Session): string {
  const words = t().game;
  if (!turn.current.value) return words.roll;
  const { rules, cup, game } = turn.current.value;
  if (isCovered(cup)) return words.lift;
  if (landsCovered(rules, cup.rolls + 1, openingOf(game))) return words.rollBlind;
  const thrown = POSITIONS.length - (turn.aside.value?.length ?? 0);
  return cup.rolls > 0 && thrown > 0 ? words.rollSome(thrown) : words.roll;
}

/** On a shared phone: who gets it once this turn's last roll has been seen. */
function passOnLabel({ latest, playsFor }: Session, { round }: Picture): string {
  const { game, match } = latest.value ?? {};
  if (!game || !match || game.lastCount?.round === round) return t().game.liftCups;
  return playsFor(game.turn) ? t().game.passTo(nameIn(match.players, game.turn)) : t().game.goOn;
}

/** The big button. It is one element whatever it does, so that it keeps the focus for a whole game. */
function mainButton(session: Session, picture: Picture, rollOrLift: () => void): ButtonProps {
  const words = t().game;
  const { turn, early, show, you, can } = session;
  if (picture.moment === "passOn")
    return { look: "main", children: passOnLabel(session, picture), onClick: show.hurry };
  const own = turn.isShown.value ? turn.current.value : null;
  if (own) {
    return {
      look: "main",
      children: rollLabel(session),
      // A first roll means the same as "Roll early", so a tap at the moment when the turn arrives still counts.
      meaning: own.cup.rolls === 0 ? `${picture.round}:${own.cup.id}` : own.situation,
      resting: !turn.may(LIFT) && !turn.may(turn.plannedRoll.value),
      onClick: rollOrLift,
      onResting: rollOrLift,
    };
  }
  const isStillToCome = early.isStillToCome.value;
  const label = early.isDown.value ? words.cupIsDown : words.rollEarly;
  return {
    look: "calm",
    children: isStillToCome ? label : can.passPhone || picture.turn === null ? words.roll : words.othersRoll,
    meaning: isStillToCome ? `${picture.round}:${you.value}` : "",
    resting: !early.isOffered.value,
    onClick: early.roll,
  };
}

export function Actions({ table, picture }: { table: TableView; picture: Picture }) {
  const words = t().game;
  const session = useSession();
  const { turn, playsFor } = session;
  const moves = useMoves();
  const nextAction = useNextAction(table);
  useShortcuts();
  if (nextAction && picture.moment !== "passOn") return <div class="actions">{nextAction}</div>;
  if (!picture.players.some(({ id }) => playsFor(id)))
    return (
      <div class="actions">
        <LessonOffer />
      </div>
    );

  const own = turn.isShown.value && picture.moment !== "passOn" ? turn.current.value : null;
  return (
    <div class="actions">
      {own && (
        <Button
          key="down"
          class="cup-down"
          meaning={own.situation}
          resting={!turn.may(CUP_DOWN)}
          onClick={moves.cupDown}
          onResting={moves.cupDown}
        >
          {words.cupDown}
        </Button>
      )}
      {own?.rules.turnSixes && (
        <Button
          key="sixes"
          class="turn-sixes"
          resting={!turn.may(turn.withSixesTurned.value)}
          pressed={turn.plannedRoll.value?.turnSixes ?? false}
          onClick={moves.toggleSixes}
          onResting={moves.toggleSixes}
        >
          {words.turnSixes}
        </Button>
      )}
      <Button key="main" class="roll" {...mainButton(session, picture, moves.rollOrLift)} />
    </div>
  );
}
