// The replay and the dice check.

export const replay = {
  checking: "Checking the dice …",
  checked: (rolls: number) =>
    rolls
      ? `Dice checked: your ${rolls === 1 ? "roll" : `${rolls} rolls`} and all you saw add up.`
      : "Dice checked: all you saw adds up.",
  lostRolls: (n: number) => `${n} of your taps to roll ${n === 1 ? "was" : "were"} not played.`,
  consistent:
    "The dice are consistent in themselves. This browser joined late, or has no notes of the game to check them against.",
  failed: (move: number, problem: string) => `The dice check failed at move ${move}: ${problem}`,
  unreadable: "The dice check failed: the record cannot be read.",
  unchecked: "The record could not be fetched, so the dice are not checked.",
  problems: {
    hash: "the seed is not the one that was promised.",
    rollOff: "the roll-off does not follow from the seed.",
    move: "the rules do not allow it.",
    dice: "the dice do not follow from the seed.",
    loser: "the moves lead to another loser.",
    seen: "this browser saw other dice.",
    bytes: "a roll carries other bytes than its player sent.",
  },
  replay: "Replay",
  replays: "Replays",
  game: (n: number | string) => `Game ${n}`,
  noSuchGame: "This table keeps no such game. It keeps its last 50 finished ones.",
  roundOf: (n: number, of: number) => `Round ${n} of ${of}`,
  previous: "Previous",
  next: "Next",
  decisions: "The coach on each decision",
  noDecisions: "Nobody had a choice in this round.",
  agrees: "as the coach would",
  risks: (round: string, knock: string) => `round ${round}, knock ${knock}`,
  byTable: "played by the table",
  luck: "Luck",
  luckText: "How many rounds fewer than expected the dice made each player lose. Skill does not count.",
  record: "The record, as JSON",
};
