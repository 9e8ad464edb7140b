// The count, in sentences.

export const count = {
  takes: (name: string, n: number) => `${name} takes ${n}`,
  youTake: (n: number) => `You take ${n}`,
  knocked: (name: string) => `${name} loses the half`,
  youKnock: "You lose the half",
  stroke: (name: string) => `A stroke for ${name}`,
  nobody: "Nobody loses",
  best: (name: string, hand: string) => `${name}’s ${hand} is best.`,
  bestBy: {
    fromHand: (name: string, hand: string) => `${name}’s ${hand} is best, being from the hand.`,
    rolls: (name: string, hand: string) => `${name}’s ${hand} is best, in fewer rolls.`,
    turn: (name: string, hand: string) => `${name}’s ${hand} is best, having come first.`,
  },
  sudden: (name: string) => `${name}’s Shock Out on the first roll ends the round.`,
  worst: (name: string, hand: string) => `${name}’s ${hand} is worst.`,
  worstBy: {
    fromHand: (name: string, hand: string, other: string) => `${name} built ${hand}; ${other} had it from the hand.`,
    rolls: (name: string, hand: string, other: string) => `${name} needed more rolls for ${hand} than ${other}.`,
    turn: (name: string, hand: string, other: string) => `${name} rolled ${hand} later than ${other}.`,
  },
  onlyNumber: (name: string, kind: string, hand: string) => `${name}’s built ${kind} is only ${hand}.`,
  last: (name: string) => `${name} is last in turn.`,
  allShockOut: "A Shock Out cannot lose, so nothing moves.",
  runnerUp: (hand: string, cost: string) => `The runner-up, ${hand}, is worth ${cost}.`,
  costs: (cost: string) => `That is worth ${cost}.`,
  times: (worth: number, multiplier: number) => `${worth} × ${multiplier} coasters`,
  shortPile: (n: number) => `The pile had only ${n}.`,
  lastOfPile: "That empties the pile.",
  all: (n: number) => (n === 1 ? "That costs the last coaster." : `That costs all ${n} coasters.`),
  passes: (name: string, n: number) => `${name} passes on ${n}.`,
  passesLast: (name: string, n: number) => `${name} passes on their last ${n} and is out.`,
};
