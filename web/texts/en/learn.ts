// The help. Each sentence is true of one value of an option, and learn/help-sections.ts picks among them.

export const learn = {
  rulesTitle: "The rules of Schocken",
  /** The rules as a page of their own. */
  page: {
    title: "Schocken rules: hands, coasters, halves and the final",
    description:
      "How to play Schocken, also called Knobeln, Schockeln, Mörkeln or Jule. Every hand in pictures, from Shock Out to house number, and a game to try it on.",
    play: "Play now",
    everyPub: "Every pub plays it differently",
  },
  allRules: "All the rules",
  ruleSet: "Rule set",
  otherNames:
    "Schocken is the German pub game of dice that also goes by Knobeln, Schockeln, Mörkeln or Jule. Here two to eight people play it online, on one phone or against bots.",
  goal: "Don’t collect coasters",
  goalText: "Each round, the worst hand takes as many coasters as the best hand is worth.",
  bestFirst: "Best first",
  coasters: "coasters",
  onesAreGood: "So ones are what you want.",
  turn: {
    title: "A turn",
    rolls:
      "Roll three dice, up to three times. “Cup down” ends your turn sooner. Whoever opens the round sets the limit: nobody gets more rolls than they used.",
    setAside: {
      any: "Before you roll again, tap the dice that you want to keep, to set them aside.",
      ones: "Before you roll again you may set ones aside, and no other dice.",
    },
    takeBack: "They may go back into the cup for a later roll.",
    noTakeBack: "A die that has stayed out of a roll stays out.",
    turnSixes: (firstOnly: boolean) =>
      `If ${firstOnly ? "your first roll" : "a roll"} shows two sixes, you may turn one into a one; of three sixes, two. You then have to roll the last six again.`,
    blind: {
      none: "Everyone sees every roll.",
      third: "A third roll stays covered until the round is counted. Not even you see it.",
      last: "The last roll that you are allowed stays covered until the round is counted. Not even you see it.",
      choice:
        "The opener’s rolls land covered, and with a roll left the opener may lift the cup. If it stays covered, so does the last roll that each of the others is allowed.",
      every: "Every roll lands covered. Leave it unseen, or lift the cup, and then you have to roll again.",
    },
    load: {
      game: "In the first round of the game, everyone has just one roll.",
      half: "In the first round of each half, everyone has just one roll.",
    },
  },
  count: {
    title: "The count",
    opens: "When everyone has rolled, the cups come up. The worst hand takes the coasters, and opens the next round.",
    higher: "Of two hands of one kind, the higher wins.",
    built: "A hand is “from the hand” if its last roll threw all three dice, and “built” otherwise.",
    onlyFromHand: (generals: boolean) =>
      `Only ${generals ? "Shocks and Generals" : "Shocks"} may be built. Any other built hand is just a Number: a built 3-2-1 is 321.`,
    ties: (fromHand: boolean, rolls: boolean) =>
      `If two hands are equal, ${fromHand ? "one from the hand wins, then " : ""}${rolls ? "the one in fewer rolls wins, then " : ""}the earlier one wins.`,
    shockOut: {
      all: "A Shock Out ends the half at once, and the worst hand loses it.",
      runnerUp: "A Shock Out cannot lose. The best of the other hands sets the number of coasters.",
    },
    sudden: "An open Shock Out on a first roll ends the round before the others roll.",
  },
  halves: {
    title: "Halves and the game",
    pile: (coasters: number) => `A half begins with ${coasters} coasters in the pile.`,
    oneCoaster: "There is only one coaster, so whoever loses a round loses the half.",
    half: {
      pile: "Whoever takes the last coaster loses the half.",
      takeOff:
        "Once the pile is empty, whoever has no coasters is out, and each round’s winner passes theirs to its loser. The last to hold any loses the half.",
    },
    mostOpens: "In those rounds, whoever holds the most opens.",
    final:
      "A lost half is marked with a knock. Whoever loses both halves loses the game. Otherwise the two losers play a final, and everyone else is safe.",
    finalOpener: "The loser of the first half opens the final.",
    finalDoubles: "Each round of the final costs double the one before.",
    strokes: (strokes: number) =>
      `A lost half is marked with a chalk stroke. Whoever gets ${strokes} loses the game, and everyone else is safe.`,
    oneHalf: "There is only one half. Its loser loses the game, and everyone else is safe.",
  },
  timer: {
    title: "The timer",
    seconds: (seconds: number) =>
      `You have ${seconds} seconds for each move. After that the table finishes your turn. If that happens twice in a row, it plays for you until you tap “I’m back”.`,
    off: "There is no timer. Take your time.",
  },
  scoring: "Points and chips",
  scoringText:
    "A game gives two points if you lost no half, one if you are safe all the same, and none to its loser, who pays everyone a chip. Chips have no cash value.",
  keys: "Keys",
  keysText:
    "Tab and Enter play a whole game. R rolls or lifts, C puts the cup down, 1 to 3 set a die aside, S turns sixes.",
  story: "The story",
  storyText: [
    "Schocken is at home in the pubs of the Rhineland and Westphalia. It needs a cup, three dice and a pile of beer coasters, and many a bar keeps a set behind the counter.",
    "Nobody plays it to win. The game only looks for a loser, who by custom buys the next round; everyone else has got away with it.",
    "Its name changes along the way: Jule in Hesse, Mörkeln or Knobeln in Lower Saxony, and elsewhere Schockeln. So do its rules, which is why a good table agrees on them before the first roll.",
  ],
};
