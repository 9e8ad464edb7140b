// The order of all hands under one rule set, worked out from `rankOf` so that it cannot disagree with the count.
import { FACES, type Kind, ownHandOf, type Rank, rankOf, score, strength, worth } from "./hand.ts";
import type { Rules } from "./options.ts";
import { MOST_ROLLS } from "./turn.ts";
import type { Face, Hand } from "./types.ts";

/** Every hand that a turn of three rolls can end on, best first, with its dice read downwards. */
function everyHand(rules: Rules): Hand[] {
  const falls = FACES.flatMap((high) =>
    FACES.slice(0, high).flatMap((middle) => FACES.slice(0, middle).map((low) => [high, middle, low])),
  );
  const canBeBuilt = (dice: Face[]) => rules.setAside === "any" || dice.includes(1);
  return falls
    .flatMap((dice) =>
      (canBeBuilt(dice) ? [true, false] : [true]).map((fromHand) => ({ dice, rolls: MOST_ROLLS, fromHand })),
    )
    .sort((a, b) => score(rules, b) - score(rules, a));
}

/** The hand that beats no other. It is 221 unless an own hand replaces those dice. */
export const worstHand = (rules: Rules): Hand => everyHand(rules).at(-1) as Hand;

/** Neighbouring ranks of one kind, or one own hand: a line of the help. */
export interface RankRow {
  kind: Kind;
  /** An example: the row's best hand, from the hand if the row has any such. */
  dice: Face[];
  /** Only an own hand has one. */
  name?: string;
  /** In coasters. A Shock Out's is infinite. */
  worth: [least: number, most: number];
  /** Every rank of the row, best first. */
  ranks: Rank[];
}

function rowFrom(rules: Rules, hands: Hand[]): RankRow {
  const example = hands.find(({ fromHand }) => fromHand) ?? (hands[0] as Hand);
  const rank = rankOf(rules, example);
  const ranks = [...new Map(hands.map((hand) => rankOf(rules, hand)).map((each) => [each.value, each])).values()];
  const own = ownHandOf(rules, rank);
  return {
    kind: rank.kind,
    dice: rank.kind === "shock" ? example.dice.toReversed() : example.dice,
    ...(own && { name: own.name }),
    worth: [Math.min(...ranks.map(worth)), Math.max(...ranks.map(worth))],
    ranks,
  };
}

/** Best first. A kind that cannot occur has no row, and a kind has several if other hands rank inside it. */
export function ranksOf(rules: Rules): RankRow[] {
  const groups: Hand[][] = [];
  let previous: string | number = "";
  for (const hand of everyHand(rules)) {
    const { kind, value } = rankOf(rules, hand);
    const group = kind === "own" ? value : kind;
    if (group !== previous) groups.push([]);
    groups.at(-1)?.push(hand);
    previous = group;
  }
  return groups.map((hands) => rowFrom(rules, hands));
}

/** The index of the row of `ranksOf` that a rank belongs to. */
export const rowOf = (rules: Rules, rank: Rank): number =>
  ranksOf(rules).findIndex(({ ranks }) => ranks.some((other) => strength(rules, other) <= strength(rules, rank)));
