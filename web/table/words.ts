// Puts hands and counts into sentences.
import type { Named } from "../../shared/protocol.ts";
import {
  type Count,
  type Cup,
  type GameView,
  type Hand,
  losingKnocks,
  openHand,
  ownHandOf,
  type Position,
  type Rank,
  type Rules,
  rankOf,
  strength,
  tieBreak,
} from "../../shared/rules/index.ts";
import { playerIn } from "../session/show/picture.ts";
import { t } from "../texts/index.ts";
import { isolated, nameIn, sentences } from "../texts/sentences.ts";

/** A game's rules and players, and which of them the texts call "you". */
export interface Cast {
  rules: Rules;
  players: Named[];
  you: string;
}

export const castOf = ({ rules, players }: Omit<Cast, "you">, you: string): Cast => ({ rules, players, you });

export function rankName(rules: Rules, rank: Rank): string {
  const { kinds, shockTwo } = t().hands;
  const { kind, value } = rank;
  if (kind === "number") return String(value);
  if (kind === "own") return isolated(ownHandOf(rules, rank)?.name ?? kinds.own);
  if (kind === "shock" && value === 2) return shockTwo;
  if (kind === "shockOut" || kind === "jule") return kinds[kind];
  return `${kinds[kind]} ${kind === "general" ? value % 10 : value}`;
}

export const handName = (rules: Rules, hand: Hand): string => rankName(rules, rankOf(rules, hand));

/** What a built hand would have been from the hand, if the rules make it less. An own hand may rank below its dice. */
export function forfeited(rules: Rules, hand: Hand): Rank | null {
  const rank = rankOf(rules, { ...hand, fromHand: true });
  return strength(rules, rank) > strength(rules, rankOf(rules, hand)) ? rank : null;
}

/** The dice, for someone who cannot see them. */
export function cupText(rules: Rules, cup: Cup): string {
  const hand = openHand(cup);
  const dice = cup.dice.map((face) => face ?? t().game.covered).join(", ");
  return hand && rankOf(rules, hand).kind !== "number" ? `${dice}, ${handName(rules, hand)}` : dice;
}

/** A game of strokes can have any number of halves, so there they are numbered as legs. */
export function halfName(rules: Rules, { half, final, multiplier }: Position): string {
  const words = t().game;
  if (final) return multiplier > 1 ? `${words.final} ×${multiplier}` : words.final;
  if (rules.game === "half") return words.showdown;
  return rules.game === "strokes" ? words.leg(half) : half === 1 ? words.firstHalf : words.secondHalf;
}

/** Whether a count brings its loser the knock that loses the game. */
export const endsGame = (rules: Rules, { knock, loser, before }: Count): boolean =>
  knock && (playerIn(before, loser)?.knocks ?? 0) + 1 === losingKnocks(rules, before.players.length);

/** A player as the count's sentences need them. */
export const whoIs = ({ players, you }: Cast, id: string) => ({ name: nameIn(players, id), isYou: id === you });

export function countHeadline(cast: Cast, count: Pick<Count, "loser" | "knock" | "coasters">, isLast: boolean): string {
  const words = t().count;
  const { loser, coasters } = count;
  if (loser === null) return words.nobody;
  if (isLast) return gameOverText(cast, loser);
  const who = whoIs(cast, loser);
  if (!count.knock) return words.takes(who, t().hands.coasters(coasters));
  return cast.rules.game === "strokes" ? words.stroke(who) : words.knocked(who);
}

export const headlineOf = (cast: Cast, count: Count): string => countHeadline(cast, count, endsGame(cast.rules, count));

function whyBest(cast: Cast, { hands, sudden, loser }: Count): string {
  const { rules } = cast;
  const [best, second] = hands;
  if (!best) return "";
  const who = whoIs(cast, best.player);
  if (sudden) return t().count.sudden(who);
  // A tie with the loser is told from the loser's side.
  const tie = second && second.player !== loser && tieBreak(rules, best, second);
  return (tie ? t().count.bestBy[tie] : t().count.best)(who, handName(rules, best));
}

/** Why the loser's dice are worse than they look. Empty if they are not. */
function hiddenFlaw(cast: Cast, { hands, loser }: Count): string {
  const { rules } = cast;
  const words = t().count;
  const [worst, above] = hands.toReversed();
  if (loser === null) return words.allShockOut;
  const who = whoIs(cast, loser);
  if (!worst || !above) return words.last(who);
  const hand = handName(rules, worst);
  const tie = tieBreak(rules, worst, above);
  if (tie) return words.worstBy[tie](who, hand, whoIs(cast, above.player));
  const missed = forfeited(rules, worst);
  if (!missed) return "";
  return words.onlyNumber(who, missed.kind === "own" ? rankName(rules, missed) : t().hands.kinds[missed.kind], hand);
}

/** Where the coasters go. It names the hand that sets their number, unless that is simply the best. */
function price(cast: Cast, { hands, source, coasters, winner, loser, before }: Count): string {
  const { rules } = cast;
  const words = t().count;
  const setter = hands.find((hand) => source === "all" || rankOf(rules, hand).kind !== "shockOut");
  if (!source || !loser || !setter) return "";
  const hand = words.times(handName(rules, setter), before.multiplier);
  const to = whoIs(cast, loser);
  const isLast = coasters === (source === "winner" ? playerIn(before, winner)?.coasters : before.pile);
  const moved =
    source === "winner"
      ? (isLast ? words.passesLast : words.passes)(whoIs(cast, winner), coasters)
      : (source === "all" ? words.allGo : isLast ? words.lastGo : words.go)(coasters, to);
  if (setter !== hands[0]) return `${words.runnerUp(hand)}: ${moved}`;
  if (before.multiplier > 1 && source !== "all") return `${hand}: ${moved}`;
  return source === "pile" && !isLast ? words.costs(t().hands.coasters(coasters)) : moved;
}

/** What the line adds to a count unasked, because the dice on the table do not explain it. Usually that is nothing. */
export function surpriseOf(cast: Cast, count: Count): string {
  const [best] = count.hands;
  const isOddPrice = count.before.multiplier > 1 || (best && rankOf(cast.rules, best).kind === "shockOut");
  return hiddenFlaw(cast, count) || (isOddPrice && count.source !== "all" ? price(cast, count) : "");
}

/**
 * Why the loser lost, who was best, and why that costs what it does. It follows a headline about the loser, so the
 * first hand that it names is theirs, if they have one.
 */
export function countStory(cast: Cast, count: Count): string {
  const worst = count.hands.find(({ player }) => player === count.loser);
  const flaw = hiddenFlaw(cast, count);
  if (!worst) return sentences(whyBest(cast, count), flaw, price(cast, count));
  const lost = flaw || t().count.worst(whoIs(cast, worst.player), handName(cast.rules, worst));
  return sentences(lost, whyBest(cast, count), price(cast, count));
}

export const gameOverText = ({ players, you }: Cast, loser: string): string =>
  loser === you ? t().game.youLoseGame : t().game.loses(nameIn(players, loser));

export function rollOffText({ players }: Cast, { rollOff, order }: GameView): string {
  return rollOff ? t().game.rollOffWon(nameIn(players, order[0] ?? null), Math.max(...rollOff)) : "";
}
