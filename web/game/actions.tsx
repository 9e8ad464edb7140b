// The buttons of a game. Through all the rolls of a turn they stay where they are, and rest when they cannot be used.

import type { TableView } from "../../shared/protocol.ts";
import {
  isCovered,
  landsCovered,
  openHand,
  openingOf,
  POSITIONS,
  rankOf,
  score,
  worstOpenHand,
} from "../../shared/rules/index.ts";
import { useSession } from "../session/context.ts";
import type { Session } from "../session/session.ts";
import type { Picture } from "../session/show/picture.ts";
import type { OwnTurn } from "../session/turn/own-turn.ts";
import { useSheetOpener } from "../table/context.ts";
import { LessonOffer } from "../table/lesson-offer.tsx";
import { t } from "../texts/index.ts";
import { nameIn } from "../texts/sentences.ts";
import { Button, type ButtonProps, useIsNew } from "../ui/controls/button.tsx";
import { IconButton } from "../ui/controls/icon-button.tsx";
import { Heckles, mayHeckle } from "./heckles.tsx";
import { useHolding, useShakenPhone } from "./holding.ts";
import { CUP_DOWN, LIFT, useMoves, useShortcuts } from "./moves.ts";
import { useNextAction, useShortWay } from "./next-action.tsx";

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
  if (show.scene.value?.awaitsLift) return { look: "main", children: words.reveal, onClick: show.hurry };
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

/** Rolling would throw away all of a hand that is safe or, with none to beat, more than a number. The gold then goes to staying. */
function wouldWasteHand({ turn }: Session): boolean {
  const own = turn.current.value;
  const hand = own && openHand(own.cup);
  if (!hand || !turn.may(CUP_DOWN)) return false;
  const worst = worstOpenHand(own.rules, own.game);
  const isGood = worst ? score(own.rules, hand) > score(own.rules, worst) : rankOf(own.rules, hand).kind !== "number";
  return isGood && (!turn.aside.value?.length || !turn.may(turn.plannedRoll.value));
}

function TurnButtons({ own }: { own: NonNullable<OwnTurn["current"]["value"]> }) {
  const words = t().game;
  const { turn } = useSession();
  const moves = useMoves();
  return (
    <>
      <Button
        class="cup-down"
        meaning={own.situation}
        resting={!turn.may(CUP_DOWN)}
        onClick={moves.cupDown}
        onResting={moves.cupDown}
      >
        {words.cupDown}
      </Button>
      {own.rules.turnSixes && (
        <Button
          class="turn-sixes"
          resting={!turn.may(turn.withSixesTurned.value)}
          pressed={turn.plannedRoll.value?.turnSixes ?? false}
          onClick={moves.toggleSixes}
          onResting={moves.toggleSixes}
        >
          {words.turnSixes}
        </Button>
      )}
    </>
  );
}

/** For a moment it lies where the heckles were, and takes a tap that was meant for one of them. */
const Shield = () => (useIsNew("shield") ? <span class="shield" /> : null);

export function Actions({ table, picture }: { table: TableView; picture: Picture }) {
  const session = useSession();
  const { turn, playsFor, ownSeat, isWaiting, can } = session;
  const open = useSheetOpener();
  const moves = useMoves();
  const holding = useHolding();
  const [nextAction, shortWay] = [useNextAction(table), useShortWay(table)];
  useShortcuts();
  useShakenPhone();
  const isPassing = picture.moment === "passOn";
  const heckles = mayHeckle(session) && <Heckles key="heckles" />;
  const plays = picture.players.some(({ id }) => playsFor(id));
  if (nextAction && !isPassing) {
    const isWatching = !ownSeat.value && !isWaiting.value;
    return (
      <div class="actions">
        {shortWay ?? (isWatching && <p class="instead watching">{t().status.watching}</p>)}
        {nextAction}
      </div>
    );
  }
  if (!plays || (shortWay && !isPassing)) {
    return (
      <div class="actions">
        {heckles || (!plays && <p class="instead watching">{t().status.watching}</p>)}
        {shortWay ?? <LessonOffer />}
      </div>
    );
  }

  const own = turn.isShown.value && !isPassing ? turn.current.value : null;
  const main = mainButton(session, picture, moves.rollOrLift);
  // With nothing to do, it leaves its place to the talk, and stays only to keep the focus.
  const isIdle = heckles && main.resting;
  return (
    <div class={own && wouldWasteHand(session) ? "actions stays" : "actions"}>
      {heckles}
      {own && <TurnButtons own={own} />}
      {own && can.heckle && <Shield />}
      {isIdle && can.talk && <IconButton icon="talk" label={t().talk.saySomething} onClick={open("talk")} />}
      <Button key="main" class={isIdle ? "roll unseen" : "roll"} {...main} {...holding} />
    </div>
  );
}
