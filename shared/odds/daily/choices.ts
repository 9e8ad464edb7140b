// What the last player of an `arena` round can keep, and how often each choice gets them above the worst hand.
// `chancesToBeat` gives the same for any rules, but one position at a time. Picking a day's five takes all 3,080.
import { FACES, type Face, PRESETS, rankOf, strength } from "../../rules/index.ts";

export interface Spot {
  /** They lie open, and do not yet beat `toBeat`. */
  dice: Face[];
  rollsLeft: 1 | 2;
  /** The worst hand of the round. A tie with it loses. */
  toBeat: Face[];
}

export interface Choice {
  /** The faces that stay out of the cup, highest first. */
  kept: Face[];
  /** In how many of `FALLS` it gets out, if a roll after it is played as well as possible. */
  ways: number;
}

/** All the ways that two rolls of three dice can fall. As a share of this, every chance is a whole number. */
export const FALLS = 216 ** 2;

export const downwards = (dice: Face[]): Face[] => dice.toSorted((a, b) => b - a);

export const rankOfDice = (dice: Face[]) => rankOf(PRESETS.arena, { dice, fromHand: true });

const strengthOf = (dice: Face[]): number => strength(PRESETS.arena, rankOfDice(dice));

export const beats = (dice: Face[], toBeat: Face[]): boolean => strengthOf(dice) > strengthOf(toBeat);

let hands: Face[][] | undefined;

/** The 56 hands, worst first. A hand's place is its index here. */
export function allHands(): readonly Face[][] {
  hands ??= FACES.flatMap((high) =>
    FACES.slice(0, high).flatMap((middle) => FACES.slice(0, middle).map((low) => [high, middle, low])),
  ).sort((a, b) => strengthOf(a) - strengthOf(b));
  return hands;
}

/** Each different set of dice that may stay out, the smaller sets first. */
function keepsOf(dice: Face[]): Face[][] {
  const [high, middle, low] = downwards(dice) as [Face, Face, Face];
  const keeps = [[], [high], [middle], [low], [high, middle], [high, low], [middle, low]];
  return [...new Map(keeps.map((kept) => [kept.join(), kept])).values()];
}

let strengths: number[] | undefined;
const known = new Map<string, number[]>();

/** The `ways` of a roll of which these dice have fallen or stayed out, against the hand in each place. */
function waysWith(dice: Face[], rollsLeft: number): number[] {
  const key = `${downwards(dice)} ${rollsLeft}`;
  const ways = known.get(key) ?? countWays(dice, rollsLeft);
  known.set(key, ways);
  return ways;
}

function countWays(dice: Face[], rollsLeft: number): number[] {
  strengths ??= allHands().map(strengthOf);
  if (dice.length < 3) {
    const falls = FACES.map((face) => waysWith([...dice, face], rollsLeft));
    return strengths.map((_, place) => falls.reduce((sum, ways) => sum + (ways[place] ?? 0), 0) / FACES.length);
  }
  const own = strengthOf(dice);
  const again = rollsLeft > 1 ? keepsOf(dice).map((kept) => waysWith(kept, rollsLeft - 1)) : [];
  return strengths.map((toBeat, place) =>
    own > toBeat ? FALLS : again.reduce((most, ways) => Math.max(most, ways[place] ?? 0), 0),
  );
}

/** Each different choice with these dice against the hand in a place, best first. Of equal ones, fewer dice come first. */
export function choicesWith(dice: Face[], rollsLeft: number): (place: number) => Choice[] {
  const keeps = keepsOf(dice).map((kept) => ({ kept, against: waysWith(kept, rollsLeft) }));
  return (place) =>
    keeps.map(({ kept, against }) => ({ kept, ways: against[place] ?? 0 })).sort((a, b) => b.ways - a.ways);
}

export const choicesAt = ({ dice, rollsLeft, toBeat }: Spot): Choice[] =>
  choicesWith(dice, rollsLeft)(allHands().findIndex((hand) => !beats(toBeat, hand)));
