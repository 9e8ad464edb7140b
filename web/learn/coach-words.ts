// Puts the coach's moves, chances and reasons into words, for the table and for the replay.
import { type Advice, chancesToBeat, type Gain, reviewMove } from "../../shared/odds/index.ts";
import {
  type Cup,
  choiceOf,
  type GameView,
  type Move,
  openHand,
  type Position,
  type Rules,
  rankOf,
  score,
  worstOpenHand,
} from "../../shared/rules/index.ts";
import { playerIn } from "../session/show/picture.ts";
import { handName } from "../table/words.ts";
import { language, t } from "../texts/index.ts";

/** Sums of chances are not exact in floating point. No real chance of three rolls is this close to 0 or 1. */
const ROUNDING = 1e-9;

/** A small chance is never rounded to none, nor a large one to certainty. */
export function percent(chance: number): string {
  const format = (value: number) => value.toLocaleString(language.value, { style: "percent" });
  if (chance > ROUNDING && chance < 0.005) return `<${format(0.01)}`;
  return chance < 1 - ROUNDING && chance >= 0.995 ? `>${format(0.99)}` : format(chance);
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Dice are named by their faces in words, since "keep 1" could also mean one die. */
function keptText({ dice }: Cup, keep: number[]): string {
  const words = t().coach;
  const [first, second] = keep.flatMap((at) => dice[at] ?? []).sort();
  if (!first) return "";
  if (!second) return words.die(first);
  return first === second ? words.pair(first) : words.twoDice(words.die(first), words.die(second));
}

export function moveText(cup: Cup, move: Move): string {
  const words = t().coach;
  if (move.t !== "roll") return words[move.t];
  if (cup.rolls === 0) return words.roll;
  const kept = keptText(cup, move.keep);
  if (move.turnSixes) return kept ? words.turnAndKeep(kept) : words.turnSixes;
  return kept ? capitalised(words.keep(kept)) : words.rollAll;
}

/** What a knock loses at this position, by the name that the table gives it. */
export function stakeText(rules: Rules, { final }: Position): string {
  const { stakes } = t().coach;
  if (final) return stakes.final;
  return { final: stakes.half, strokes: stakes.leg, half: stakes.game }[rules.game];
}

/** Why a move is better than one that looks as good. `lead` begins the sentence. */
export function gainText(rules: Rules, view: GameView, gain: Gain, lead?: string): string {
  const clause = t().coach.gains[gain](stakeText(rules, view));
  return lead ? `${lead} ${clause}` : capitalised(clause);
}

/** The worst open hand, and what the mover can do about it. */
interface Rival {
  name: string;
  /** It is a Shock Out that cannot lose. */
  isSpared: boolean;
  /** The mover's dice beat it as they lie. */
  isBeaten: boolean;
  canBeat: number;
  /** A move that has the whole of `canBeat`, if the advised move has less. */
  keenerMove: Move | undefined;
}

function rivalOf(rules: Rules, view: GameView, cup: Cup, { move, canBeat }: Advice): Rival | null {
  const worst = worstOpenHand(rules, view);
  if (!worst || canBeat === null) return null;
  const hand = openHand(cup);
  const keenest = chancesToBeat(rules, view).filter(({ chance }) => chance > canBeat - ROUNDING);
  return {
    name: handName(rules, worst),
    isSpared: rules.shockOut === "runnerUp" && rankOf(rules, worst).kind === "shockOut",
    isBeaten: hand !== null && score(rules, hand) > score(rules, worst),
    canBeat,
    keenerMove: keenest.some((keen) => choiceOf(keen.move) === choiceOf(move)) ? undefined : keenest[0]?.move,
  };
}

/** Empty where the dice in sight already decide it, and where the advice does not play for that chance. */
function chanceText({ move, why }: Advice, cup: Cup, rival: Rival | null): string {
  const words = t().coach;
  const isDecided = move.t === "cupDown" && openHand(cup) !== null;
  if (!rival || rival.canBeat < ROUNDING || rival.keenerMove || why === "open" || isDecided) return "";
  if (rival.canBeat > 1 - ROUNDING) return words.sureToBeat(rival.name);
  return (rival.isBeaten ? words.toStayAbove : words.toBeat)(percent(rival.canBeat), rival.name);
}

/** What the player could have instead of the advice. It stands before the gain. */
function leadText(rules: Rules, { move, why }: Advice, rival: Rival | null): string | undefined {
  const words = t().coach;
  if (!rival) return undefined;
  if (move.t !== "cupDown" && rival.isBeaten && rules.blind !== "every") return words.despiteSafe;
  const forgoesChance = rival.keenerMove || (why === "open" && rival.canBeat > ROUNDING);
  return forgoesChance ? words.despiteChance(percent(rival.canBeat), rival.name) : undefined;
}

function reasonText(rules: Rules, view: GameView, advice: Advice, cup: Cup, rival: Rival | null): string {
  const { reasons } = t().coach;
  const { move, why } = advice;
  const stops = move.t === "cupDown";
  if (why === "only") return "";
  if (why === "limit") return reasons.limit(cup.rolls);
  if (why === "safe") return reasons.safe;

  // After nothing but Shock Outs, the last player's own hand sets what it costs to lose.
  const isOnlyOneAtRisk = view.order.every((id) => id === view.turn || playerIn(view, id)?.dice.join("") === "111");
  const isGain = why !== "round" && why !== "lost";
  if (isGain && stops && rules.shockOut === "runnerUp" && isOnlyOneAtRisk) return reasons.ownPrice;

  // `round` and `lost` compare moves that the coach then plays on, so they do not explain giving up a chance.
  const gain = isGain ? why : rival?.keenerMove && reviewMove(rules, view, rival.keenerMove)?.gain;
  if (gain) return gainText(rules, view, gain, leadText(rules, advice, rival));
  if (why === "lost") return reasons.lost;
  if (stops) return reasons.noSafer;
  // Where a Shock Out cannot lose, one's own is safe without beating another.
  return rival && !rival.isSpared && rival.canBeat < ROUNDING ? reasons.otherCups(rival.name) : reasons.round;
}

export interface AdviceText {
  move: string;
  /** The best chance to beat the worst open hand, if the move plays for it. Otherwise the reason may name it. */
  chance: string;
  /** Empty if there is no other move. */
  reason: string;
}

/** The only figure is `canBeat`. Every other chance rests on a guess, or on advice that may lose a round on purpose. */
export function adviceText(rules: Rules, view: GameView, cup: Cup, advice: Advice): AdviceText {
  const rival = rivalOf(rules, view, cup, advice);
  return {
    move: moveText(cup, advice.move),
    chance: chanceText(advice, cup, rival),
    reason: reasonText(rules, view, advice, cup, rival),
  };
}
