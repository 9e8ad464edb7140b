// The one short line that says what is at stake. It does not repeat what the table shows.
import type { TableView } from "../../shared/protocol.ts";
import { type Count, type Cup, judge, openHand, pay, ranked, rankOf, score } from "../../shared/rules/index.ts";
import { openHands, type Picture } from "../session/show/picture.ts";
import { playsIn } from "../session/state.ts";
import { isDeserted } from "../table/seats/people.ts";
import { type Cast, handName, headlineOf, rollOffText, surpriseOf, whoIs } from "../table/words.ts";
import { t } from "../texts/index.ts";
import { nameIn, sentences } from "../texts/sentences.ts";
import { lastCupIn } from "./moments/last-cup.ts";

export interface Status {
  headline: string;
  detail: string;
  /** It tells a count, whose reasons can be asked for. */
  isOfCount?: boolean;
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

/** For the player who holds the device. On a shared phone nobody is "you". */
function ownStatus(cast: Cast, picture: Picture, cup: Cup): Status {
  const words = t().status;
  const { rules } = cast;
  const { rollLimit, turn, order } = picture;
  const hand = openHand(cup);
  const rival = rivalOf(cast, picture, cup);
  const afterShockOut = rival?.isShockOut && words.afterShockOut[rules.shockOut];
  const mover = nameIn(cast.players, turn);
  if (cup.rolls === 0) {
    const headline = turn === cast.you ? t().game.yourTurn : words.turnOf(mover);
    if (order[0] === turn) return { headline, detail: sentences(words.youOpen, rollLimit === 1 && words.oneRollEach) };
    return {
      headline,
      detail: sentences(afterShockOut || (rival && words.beat(rival.name)), words.rollsAllowed(rollLimit)),
    };
  }

  const name = hand && handName(rules, hand);
  const isLast = cup.rolls >= rollLimit;
  const against = rival && name && (rival.isBeaten ? words.safe(name) : words.behind(name, rival.name));
  const isForced = rules.blind === "every";
  const question = hand ? (isForced ? words.mustRoll : words.stayOrRoll) : words.stayOrLift;
  const isBest = hand && rankOf(rules, hand).kind === "shockOut" && !isForced;
  const own = isBest
    ? words.nothingBetter
    : against && (isLast || !isForced)
      ? against
      : isLast
        ? t().game.cupIsDown
        : question;
  return {
    headline: turn === cast.you ? own : `${mover}: ${own}`,
    detail: sentences(words.rollOf(cup.rolls, rollLimit), !isLast && isForced && !hand && words.liftMeansRoll),
  };
}

function othersHeadline(cast: Cast, picture: Picture, cup: Cup): string {
  const words = t().status;
  const name = nameIn(cast.players, picture.turn);
  const rival = rivalOf(cast, picture, cup);
  if (picture.turn === picture.order[0]) return words.opens(name);
  if (!rival || rival.isShockOut) return words.turnOf(name);
  return rival.isBeaten && picture.moment === "waiting" ? words.isSafe(name) : words.hasToBeat(name, rival.name);
}

function stakes({ rules }: Cast, picture: Picture): string {
  const words = t().status;
  const hands = openHands(picture, picture.turn);
  if (hands.length === 0) return picture.rollLimit === 1 ? words.oneRollEach : "";
  const verdict = judge(rules, hands, picture.order);
  if (verdict.loser === null) return words.afterShockOut.runnerUp;
  const { knock, coasters } = pay(rules, picture, verdict);
  return knock ? words.halfAtStake : coasters > 0 ? words.atStake(coasters) : "";
}

const countStatus = (cast: Cast, count: Count): Status => ({
  headline: headlineOf(cast, count),
  detail: surpriseOf(cast, count),
  isOfCount: true,
});

/** The last count stays to be read until its loser has rolled, and through the turn of a bot that opens at once. */
function countToRead({ game, seats }: TableView, { order, turn, verdict }: Picture): Count | null | undefined {
  const isBotOpening = turn === order[0] && seats.some((seat) => seat.id === turn && seat.bot);
  return verdict ?? (isBotOpening && !game?.lastCount?.knock ? game?.lastCount : null);
}

/** While nobody has a turn. It names nothing that is still under a cup. */
function statusBetweenTurns(cast: Cast, picture: Picture): Status {
  const words = t().status;
  if (picture.verdict) return countStatus(cast, picture.verdict);
  const last = lastCupIn(cast.rules, picture);
  if (!last) return { headline: picture.count ? words.counting : words.cupDown, detail: "" };
  const { player, cup, rival } = last;
  // Whether the rival's very hand would do, if it lay under this cup.
  const tie = { ...rival, player, rolls: cup.rolls, fromHand: cup.kept.length === 0 };
  const inTurn = [tie, rival].sort((a, b) => picture.order.indexOf(a.player) - picture.order.indexOf(b.player));
  const needs = ranked(cast.rules, inTurn)[0] === tie ? words.needsAtLeast : words.needsMoreThan;
  return { headline: needs(whoIs(cast, player), handName(cast.rules, rival)), detail: "" };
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
  if (!cup) return statusBetweenTurns(cast, picture);
  if (picture.moment === "final") {
    const [first = "", second = ""] = picture.order.map((id) => nameIn(cast.players, id));
    return { headline: t().game.against(first, second), detail: ownPart(cast, table, picture) || "" };
  }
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
  if (isByTable) return { headline: words.tableMoves(name), detail: ownPart(cast, table, picture) || "" };

  const count = countToRead(table, picture);
  if (playsFor(picture.turn)) {
    const own = ownStatus(cast, picture, cup);
    return count ? { ...own, detail: surpriseOf(cast, count) || own.detail, isOfCount: true } : own;
  }
  if (count) return countStatus(cast, count);
  const rollOff = table.game?.step === 0 && rollOffText(cast, table.game);
  return {
    headline: rollOff || othersHeadline(cast, picture, cup),
    detail: ownPart(cast, table, picture) || stakes(cast, picture),
  };
}
