// The coach. On a small phone a move, its chance and its reason share about 150 letters.

const FACES = ["one", "two", "three", "four", "five", "six"];
const PAIRS = ["ones", "twos", "threes", "fours", "fives", "sixes"];

export const coach = {
  ask: "Tip?",
  allow: "Tips from the coach",
  roll: "Roll",
  rollAll: "Roll all three",
  lift: "Lift the cup",
  cupDown: "Cup down",
  die: (face: number) => `the ${FACES[face - 1]}`,
  pair: (face: number) => `two ${PAIRS[face - 1]}`,
  twoDice: (first: string, second: string) => `${first} and ${second}`,
  keep: (dice: string) => `Keep ${dice}`,
  turnSixes: "Turn the sixes",
  turnAndKeep: (dice: string) => `Turn the sixes, keep ${dice}`,
  toBeat: (chance: string, hand: string) => `${chance} to beat ${hand}`,
  toStayAbove: (chance: string, hand: string) => `${chance} to stay above ${hand}`,
  sureToBeat: (hand: string) => `sure to beat ${hand}`,
  /** What a knock loses. */
  stakes: { half: "the half", leg: "the leg", final: "the final", game: "the game" },
  reasons: {
    limit: (rolls: number) =>
      rolls === 1 ? "Then the others get only one roll too." : `Then the others get only ${rolls} rolls too.`,
    safe: "You cannot lose this round.",
    lost: "No roll can save this round.",
    round: "That is your best chance not to be worst.",
    noSafer: "Another roll would not make you safer.",
    otherCups: (hand: string) => `Let ${hand} go, and aim to beat one of the other cups.`,
    ownPrice: "Your own hand sets the price now, and a new one may cost more.",
  },
  /** Stands before a gain, when the coach advises a roll although the hand is safe. */
  despiteSafe: "Stopping is safe, but",
  /** Stands before a gain, when the advice does not play for the best chance to beat a hand. */
  despiteChance: (chance: string, hand: string) => `You could beat ${hand} (${chance}), but`,
  gains: {
    avoidKnock: (stake: string) => `this is less likely to lose ${stake} right now.`,
    giveKnock: (stake: string) => `this more often makes someone else lose ${stake} now.`,
    open: () => "a cheap loss pays. Only the last coaster hurts, and you open next.",
    pile: () => "this leaves a better pile for the next round.",
    takeFewer: () => "this costs fewer coasters on average.",
    giveMore: () => "this gives the others more coasters on average.",
    spread: () => "this shares out the coasters better for later.",
  },
};
