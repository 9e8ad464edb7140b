// The coach.

export const coach = {
  coach: "Coach",
  coachSays: {
    lift: "Lift",
    cupDown: "Cup down",
    rollAll: "Roll all three",
    keep: (dice: string) => `Keep ${dice} and roll`,
    turn: (dice: string) => (dice ? `Turn sixes, keep ${dice}` : "Turn sixes"),
  },
  reasons: {
    safe: () => "you cannot lose this round.",
    knock: (_: string, knock: string) => `the least risk of the knock, ${knock}.`,
    round: (round: string) => `the least risk of losing this round, ${round}.`,
    later: (round: string) => `loses this round ${round} of the time, but is best for later ones.`,
  },
};
