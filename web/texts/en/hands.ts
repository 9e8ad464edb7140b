// The hands and what they cost.

export const hands = {
  kinds: {
    shockOut: "Shock Out",
    jule: "Jule",
    shock: "Shock",
    general: "General",
    straight: "Straight",
    number: "Number",
    own: "House hand",
  },
  shockTwo: "Shock 2",
  all: "all",
  next: "next",
  bestFirst: "The hands, best first",
  explain: "Explain the hands",
  coasters: (n: number) => `${n} ${n === 1 ? "coaster" : "coasters"}`,
  /** In the help, which has more room than the ranks beside the table. */
  numberInFull: "Number",
  meanings: {
    shockOut: "three ones",
    jule: "four, two and one",
    shock: "two ones; the third die counts",
    general: "three alike",
    straight: "three in a row",
    number: "the rest, read downwards",
    own: "a hand of this table’s own",
  },
  shocksWith: (faces: string) => `two ones and a ${faces}`,
  runnerUpCounts: "the next best hand sets the cost",
  onlyFromHand: "thrown together",
};
