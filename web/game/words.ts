// Puts hands, rules and counts into sentences.
import type { Named } from "../../shared/protocol.ts";
import {
  type Count,
  type Cup,
  type Hand,
  openHand,
  type Position,
  type Rank,
  type Rules,
  rankOf,
  tieBreak,
} from "../../shared/rules/index.ts";
import { t } from "../texts/index.ts";

/** A game's rules and players, and who reads the page. */
export interface Cast {
  rules: Rules;
  players: Named[];
  you: string;
}

/** A right-to-left name is isolated, or it would turn the sentence around it. */
export const inSentence = (name: string): string =>
  /[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;

export const nameIn = (players: Named[], id: string | null): string =>
  inSentence(players.find((player) => player.id === id)?.name ?? "");

export const sentences = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" ");

export function rankName({ kind, value }: Rank): string {
  const { kinds, shockTwo } = t();
  if (kind === "number") return String(value);
  if (kind === "shock" && value === 2) return shockTwo;
  if (kind === "shockOut" || kind === "jule") return kinds[kind];
  return `${kinds[kind]} ${kind === "general" ? value % 10 : value}`;
}

export const handName = (rules: Rules, hand: Hand): string => rankName(rankOf(rules, hand));

/** What a built hand would have been from the hand, if the rules make it a house number. */
export function forfeited(rules: Rules, hand: Hand): Rank["kind"] | null {
  const { kind } = rankOf(rules, { ...hand, fromHand: true });
  return kind === rankOf(rules, hand).kind ? null : kind;
}

/** The dice, for someone who cannot see them. */
export function cupText(rules: Rules, cup: Cup): string {
  const hand = openHand(cup);
  const dice = cup.dice.map((face) => face ?? t().covered).join(", ");
  return hand && rankOf(rules, hand).kind !== "number" ? `${dice}, ${handName(rules, hand)}` : dice;
}

export function halfName(rules: Rules, { half, final, multiplier, players }: Position): string {
  if (final) return multiplier > 1 ? `${t().final} ×${multiplier}` : t().final;
  if (rules.game === "half") return t().showdown;
  return rules.game === "strokes" && players.length === 2 ? t().third(half) : t().half(half);
}

export function countHeadline(
  { rules, players, you }: Cast,
  count: Pick<Count, "loser" | "knock" | "coasters">,
  final: boolean,
): string {
  const words = t().count;
  const { loser, coasters } = count;
  const name = nameIn(players, loser);
  if (loser === null) return words.nobody;
  if (!count.knock) return loser === you ? words.youTake(coasters) : words.takes(name, coasters);
  if (rules.game === "strokes") return words.stroke(name);
  return loser === you ? words.youKnock(final) : words.knocked(name, final);
}

function whyBest({ rules, players }: Cast, { hands, sudden, loser }: Count): string {
  const [best, second] = hands;
  if (!best) return "";
  const name = nameIn(players, best.player);
  if (sudden) return t().count.sudden(name);
  // A tie with the loser is told from the loser's side.
  const tie = second && second.player !== loser && tieBreak(rules, best, second);
  return (tie ? t().count.bestBy[tie] : t().count.best)(name, handName(rules, best));
}

function whyWorst({ rules, players }: Cast, { hands, loser }: Count): string {
  const words = t().count;
  const [worst, above] = hands.toReversed();
  const name = nameIn(players, loser);
  if (loser === null) return words.allShockOut;
  if (!worst || !above) return words.last(name);
  const hand = handName(rules, worst);
  const tie = tieBreak(rules, worst, above);
  if (tie) return words.worstBy[tie](name, hand, nameIn(players, above.player));
  const kind = forfeited(rules, worst);
  return kind ? words.onlyNumber(name, t().kinds[kind], hand) : words.worst(name, hand);
}

function whySoMany({ rules, players }: Cast, { hands, source, coasters, due, winner, before }: Count): string {
  const words = t().count;
  if (source === null) return "";
  if (source === "all") return words.all(coasters);
  const setter = hands.find((hand) => rankOf(rules, hand).kind !== "shockOut");
  const held = before.players.find(({ id }) => id === winner)?.coasters;
  const fromPile = coasters < due ? words.shortPile(coasters) : coasters === before.pile && words.lastOfPile;
  return sentences(
    setter && setter !== hands[0] && words.runnerUp(handName(rules, setter)),
    before.multiplier > 1 && words.times(due / before.multiplier, before.multiplier),
    source === "pile"
      ? fromPile
      : (coasters === held ? words.passesLast : words.passes)(nameIn(players, winner), coasters),
  );
}

export const countStory = (cast: Cast, count: Count): string =>
  sentences(whyBest(cast, count), whyWorst(cast, count), whySoMany(cast, count));

export function gameOverText({ rules, players, you }: Cast, loser: string): string {
  const buys = rules.game === "strokes";
  if (loser === you) return buys ? t().youBuy : t().youLose;
  return (buys ? t().buys : t().loses)(nameIn(players, loser));
}
