// The help.
import type { Rules } from "../../../shared/rules/index.ts";

export const learn = {
  goal: "The goal",
  goalText: (knocks: number) =>
    `Take no knock, and above all don’t lose the game. Whoever loses a half takes a knock, and ${knocks === 1 ? "that loses" : `${knocks} lose`} the game.`,
  strokeText: "At this table a knock is a chalk stroke.",
  round: "A round",
  roundText: ({ mostOpens, half, handWinsTies }: Rules) => [
    "The opener rolls up to three times. Everyone after has at most as many rolls. “Cup down” ends a turn early.",
    `Then the worst hand takes what the best is worth, in coasters, and opens the next round${mostOpens && half === "takeOff" ? " while there is a pile" : ""}.`,
    `Of equal hands, ${handWinsTies ? "one from the hand wins, then the one in fewer rolls" : "the one in fewer rolls wins"}, then the earlier one.`,
    "“From the hand” means that the last roll threw all three dice. Any other hand is built.",
  ],
  atThisTable: "At this table",
  scoring: "Points and chips",
  scoringText:
    "A game gives two points for no knock, one for being safe with a knock, and none to its loser, who pays everyone a chip. Chips have no cash value.",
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
