// The line that always says what is going on and what is at stake.

import type { TableView } from "../../shared/protocol.ts";
import { type Count, type Cup, judge, openHand, pay, ranked, rankOf, score } from "../../shared/rules/index.ts";
import { openHands, type Picture } from "../session/picture.ts";
import { playsIn } from "../session/state.ts";
import { isDeserted } from "../table/seats/people.ts";
import { type Cast, handName } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { nameIn, sentences } from "../texts/sentences.ts";

export interface Status {
  headline: string;
  detail: string;
}

/** The worst open hand before the present turn, and whether `cup` has beaten it. */
function rivalOf({ rules }: Cast, picture: Picture, cup: Cup) {
  const worst = ranked(rules, openHands(picture, picture.turn)).at(-1);
  const hand = openHand(cup);
  if (!worst) return undefined;
  return {
    name: handName(rules, worst),
    isShockOut: rankOf(rules, worst).kind === "shockOut",
    isBeaten: hand !== null && score(rules, hand) > score(rules, worst),
  };
}

/** What a player with open dice and a roll left can do next. */
function instruction({ rules }: Cast, cup: Cup): string {
  const words = t().status;
  if (rules.blind === "every") return words.mustRoll;
  if (cup.dice.every((face) => face === 1)) return words.nothingBetter;
  return rules.setAside === "any" ? words.tapDice : words.rollOrStay;
}

/** For the player who holds the device. */
function ownStatus(cast: Cast, picture: Picture, cup: Cup): Status {
  const words = t().status;
  const { rules } = cast;
  const { rollLimit, turn, order } = picture;
  const hand = openHand(cup);
  const rival = rivalOf(cast, picture, cup);
  const afterShockOut = rival?.isShockOut && words.afterShockOut[rules.shockOut];
  if (cup.rolls === 0) {
    const headline = turn === cast.you ? t().game.yourTurn : words.turnOf(nameIn(cast.players, turn));
    const opening = sentences(words.youOpen, rollLimit === 1 ? words.oneRollEach : words.youSetLimit);
    if (order[0] === turn) return { headline, detail: opening };
    const task = afterShockOut || (rival ? words.beat(rival.name) : words.allCovered);
    return { headline, detail: sentences(task, words.rollsAllowed(rollLimit)) };
  }

  const name = hand && handName(rules, hand);
  const against =
    rival && name && !afterShockOut && (rival.isBeaten ? words.safe(name) : words.behind(name, rival.name));
  const mover = nameIn(cast.players, turn);
  const own = against || (name ? words.youHave(name) : words.ownCovered);
  // On a shared phone nobody is "you".
  const named = against ? `${mover}: ${against}` : name ? words.has(mover, name) : words.covered(mover);
  const next = hand ? instruction(cast, cup) : rules.blind === "every" ? words.liftMeansRoll : words.liftOrStay;
  return {
    headline: turn === cast.you ? own : named,
    detail: sentences(words.rollOf(cup.rolls, rollLimit), afterShockOut || (cup.rolls < rollLimit && next)),
  };
}

function othersHeadline(cast: Cast, picture: Picture, cup: Cup): string {
  const words = t().status;
  const name = nameIn(cast.players, picture.turn);
  const hand = openHand(cup);
  if (!hand) return cup.rolls === 0 ? words.turnOf(name) : words.covered(name);
  const isWorst = rivalOf(cast, picture, cup)?.isBeaten === false;
  return (isWorst ? words.hasWorst : words.has)(name, handName(cast.rules, hand));
}

/**
 * The last count, from when the opener's dice have replaced its card. It stays through the opener's turn, and while
 * only bots have rolled, since their turns are over before it can be read.
 */
function countToRead({ game, seats }: TableView, { order, turn, stage }: Picture) {
  const soFar = order.slice(0, order.indexOf(turn ?? "") + 1);
  const isBot = (id: string) => seats.some((seat) => seat.id === id && seat.bot);
  const isDue = turn === order[0] ? stage?.cup.rolls : soFar.every(isBot);
  return isDue ? game?.lastCount : null;
}

/** In short and in the past tense, since it stands beside the next roll. Empty if the loser had no hand. */
function lastRound({ rules, players, you }: Cast, { hands, loser, knock, coasters }: Count): string {
  const words = t().status;
  const [best] = hands;
  const worst = hands.find(({ player }) => player === loser);
  if (!best || !worst) return "";
  const cost = knock ? words.costOfHalf[rules.game === "strokes" ? "stroke" : "knock"] : t().hands.coasters(coasters);
  const [lost, won] = [handName(rules, worst), handName(rules, best)];
  return loser === you
    ? words.yourLastRound(lost, won, cost)
    : words.lastRound(nameIn(players, loser), lost, won, cost);
}

function stakes(cast: Cast, table: TableView, picture: Picture): string {
  const words = t().status;
  const { rules } = cast;
  const hands = openHands(picture, picture.turn);
  const count = countToRead(table, picture);
  const past = count && lastRound(cast, count);
  if (past) return past;
  if (picture.turn === picture.order[0]) {
    return sentences(words.opens(nameIn(cast.players, picture.turn)), picture.rollLimit === 1 && words.oneRollEach);
  }
  if (hands.length === 0) return words.allCovered;
  const verdict = judge(rules, hands, picture.order);
  const worst = verdict.hands.at(-1);
  const { knock, coasters } = pay(rules, picture, verdict);
  return sentences(
    verdict.loser === null ? words.afterShockOut.runnerUp : worst && words.toBeat(handName(rules, worst)),
    knock ? words.halfAtStake : coasters > 0 && words.atStake(coasters),
  );
}

/** Why the reader has no part in this round, if that is worth a word. */
function ownPart({ you }: Cast, table: TableView, picture: Picture): string | false {
  if (table.waiting.some(({ id }) => id === you)) return t().lobby.inLine;
  if (!table.seats.some(({ id }) => id === you)) return false;
  if (!playsIn(table, you)) return t().status.nextGame;
  return !picture.order.includes(you) && (picture.final ? t().status.outOfFinal : t().status.youRest);
}

export function statusOf(
  cast: Cast,
  table: TableView,
  picture: Picture,
  playsFor: (id: string | null) => boolean,
): Status {
  const words = t().status;
  const { seats, paused, pausedBy, match } = table;
  const name = nameIn(cast.players, picture.turn);
  const cup = picture.turn === null ? undefined : picture.stage?.cup;
  if (!cup) return { headline: picture.count ? words.counting : words.cupDown, detail: "" };
  if (isDeserted(table)) {
    const isInQueue = table.waiting.some(({ id }) => id === cast.you);
    return {
      headline: words.nobodyHere,
      detail: isInQueue ? t().presence.inQueue : ownPart(cast, table, picture) || "",
    };
  }
  if (paused) {
    const owner = nameIn(seats, pausedBy);
    const headline = pausedBy === cast.you ? words.yourBreak : owner ? words.breakOf(owner) : words.paused;
    return { headline, detail: picture.turn === cast.you ? words.thenYou : words.thenTurnOf(name) };
  }

  const mover = seats.find(({ id }) => id === picture.turn && playsIn(table, id));
  const isByTable = !mover || mover.away || match?.overdue;
  const isAway = seats.some(({ id, away }) => away && id === cast.you);
  if (isAway || (isByTable && picture.turn === cast.you && playsFor(picture.turn)))
    return { headline: words.youAreAway, detail: words.takeOver };
  if (!isByTable && playsFor(picture.turn)) return ownStatus(cast, picture, cup);
  return {
    headline: isByTable ? words.tableMoves(name) : othersHeadline(cast, picture, cup),
    detail: ownPart(cast, table, picture) || stakes(cast, table, picture),
  };
}
