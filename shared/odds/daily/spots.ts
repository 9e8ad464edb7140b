// Picks a day's five spots. People compare past days, so a test pins the outcome: a change must leave those as they are.
import { allHands, type Choice, choicesWith, FALLS, rankOfDice, type Spot } from "./choices.ts";
import { numberOfDay } from "./days.ts";

interface Candidate {
  spot: Spot;
  /** By how much the best choice leads the next, as a share of `FALLS`. The less, the harder it is to find. */
  lead: number;
}

const POINT = FALLS / 100;

/**
 * A day takes the next spot of each of five decks, and every deck goes round for ever. No spot is in two decks, and
 * each has more than 60. In the first three, keeping just the ones is five percentage points or more below the best.
 */
const DECKS = ["notTheOnes", "keepOne", "keepTwo", "theOnes", "any"] as const;
type Deck = (typeof DECKS)[number];

/** Undefined for a spot that is hopeless, or has no clear answer. */
function deckOf({ dice, toBeat }: Spot, choices: Choice[]): Deck | undefined {
  const [best, next] = choices as [Choice, Choice];
  if (best.ways - next.ways < POINT) return undefined;
  const ones = dice.filter((face) => face === 1).length;
  const keepingOnes = choices.find(({ kept }) => kept.length === ones && kept.every((face) => face === 1));
  if (best.ways - (keepingOnes?.ways ?? 0) >= 5 * POINT) {
    if (ones > 0) return "notTheOnes";
    return best.kept.length === 1 ? "keepOne" : "keepTwo";
  }
  if (best.ways < 25 * POINT || best.ways - next.ways < 2.5 * POINT) return undefined;
  // Against a house number, keeping a high die is tempting too.
  return ones > 0 && best === keepingOnes && rankOfDice(toBeat).kind === "number" ? "theOnes" : "any";
}

/** Sorts by the fraction of each index times the golden ratio, which takes neighbours far apart. */
const shuffled = <T>(items: T[]): T[] =>
  items
    .map((item, index) => ({ item, order: Math.imul(index, 0x9e3779b1) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);

function dealDecks(): Candidate[][] {
  const hands = allHands();
  // Against a Shock there is little to choose, and it is hardly ever the worst hand.
  const firstShock = hands.findIndex((hand) => rankOfDice(hand).kind === "shock");
  const decks = DECKS.map((): Candidate[] => []);
  for (const rollsLeft of [1, 2] as const) {
    for (const [from, dice] of hands.entries()) {
      const choicesAgainst = choicesWith(dice, rollsLeft);
      for (const [above, toBeat] of hands.slice(from, firstShock).entries()) {
        const spot = { dice, rollsLeft, toBeat };
        const choices = choicesAgainst(from + above);
        const deck = deckOf(spot, choices);
        const [best, next] = choices as [Choice, Choice];
        if (deck) decks[DECKS.indexOf(deck)]?.push({ spot, lead: best.ways - next.ways });
      }
    }
  }
  return decks.map(shuffled);
}

let decks: Candidate[][] | undefined;

/**
 * The five spots of a day, given as YYYY-MM-DD. They get harder: those with one roll left come first, and among those
 * with as many rolls, the best choice leads the next by less and less.
 */
export function dailySpots(day: string): Spot[] {
  const number = numberOfDay(day);
  if (number === undefined) throw new RangeError(`day: ${JSON.stringify(day)} is not a day in the form YYYY-MM-DD`);
  decks ??= dealDecks();
  return decks
    .flatMap((deck) => deck.at(number % deck.length) ?? [])
    .sort((a, b) => a.spot.rollsLeft - b.spot.rollsLeft || b.lead - a.lead)
    .map(({ spot: { dice, rollsLeft, toBeat } }) => ({ dice: [...dice], rollsLeft, toBeat: [...toBeat] }));
}
