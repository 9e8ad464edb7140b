// The count, in sentences.

/** A player in a sentence. The reader is "you" and never their name, or their own hand would read as someone else's. */
export interface Who {
  name: string;
  isYou: boolean;
}

const subject = ({ name, isYou }: Who) => (isYou ? "You" : name);
const object = ({ name, isYou }: Who) => (isYou ? "you" : name);
const whose = ({ name, isYou }: Who) => (isYou ? "Your" : `${name}’s`);

export const count = {
  title: "The last count",
  why: "Why?",
  takes: (who: Who, coasters: string) => (who.isYou ? `You take ${coasters}` : `${who.name} takes ${coasters}`),
  knocked: (who: Who) => (who.isYou ? "You lose the half" : `${who.name} loses the half`),
  stroke: (who: Who) => `A stroke for ${object(who)}`,
  nobody: "Nobody loses",
  best: (who: Who, hand: string) => `${whose(who)} ${hand} is best.`,
  bestBy: {
    fromHand: (who: Who, hand: string) => `${whose(who)} ${hand} is best, being from the hand.`,
    rolls: (who: Who, hand: string) => `${whose(who)} ${hand} is best, in fewer rolls.`,
    turn: (who: Who, hand: string) => `${whose(who)} ${hand} is best, having come first.`,
  },
  sudden: (who: Who) => `${whose(who)} Shock Out on the first roll ends the round.`,
  worst: (who: Who, hand: string) => `${whose(who)} ${hand} is worst.`,
  worstBy: {
    fromHand: (who: Who, hand: string, other: Who) =>
      `${subject(who)} built ${hand}; ${object(other)} had it from the hand.`,
    rolls: (who: Who, hand: string, other: Who) =>
      `${subject(who)} needed more rolls for ${hand} than ${object(other)}.`,
    turn: (who: Who, hand: string, other: Who) => `${subject(who)} rolled ${hand} later than ${object(other)}.`,
  },
  onlyNumber: (who: Who, kind: string, hand: string) =>
    `${kind} counts only in one roll. ${subject(who)} ${who.isYou ? "have" : "has"} ${hand}.`,
  last: (who: Who) => `${subject(who)} ${who.isYou ? "are" : "is"} last in turn.`,
  allShockOut: "A Shock Out cannot lose, so nothing moves.",
  runnerUp: (hand: string) => `${hand} is next best`,
  times: (hand: string, times: number) =>
    times === 1 ? hand : `${hand}, ${times === 2 ? "doubled" : `times ${times}`}`,
  costs: (cost: string) => `That is worth ${cost}.`,
  go: (n: number, to: Who) => `${n === 1 ? "One goes" : `${n} go`} to ${object(to)}.`,
  lastGo: (n: number, to: Who) => `The last ${n === 1 ? "one goes" : `${n} go`} to ${object(to)}.`,
  allGo: (n: number, to: Who) => `${n === 1 ? "The last one goes" : `All ${n} go`} to ${object(to)}.`,
  passes: (who: Who, n: number) => (who.isYou ? `You pass on ${n}.` : `${who.name} passes on ${n}.`),
  passesLast: (who: Who, n: number) =>
    who.isYou ? `You pass on your last ${n} and are out.` : `${who.name} passes on their last ${n} and is out.`,
};
