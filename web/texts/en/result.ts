// The result of a game.
import type { TieBreak } from "../../../shared/rules/index.ts";

/** Each sentence uses the facts that its story has. People and hands are given by their names. */
interface Facts
  extends Record<"loser" | "other" | "hand" | "otherHand" | "thrown", string>,
    Record<"rounds" | "lost" | "times" | "held" | "of" | "taken", number> {
  by: TieBreak;
  isFinal: boolean;
}

const TIES = { turn: "had it first", rolls: "needed fewer rolls", fromHand: "threw it in one go" };

/** How the game was lost, for each kind of story in result/story.ts. The sentence stands under the loser's name. */
const stories = {
  tie: ({ hand, other, by }: Facts) => `${hand} against ${hand}, but ${other} ${TIES[by]}.`,
  quick: (_: Facts) => "Two rounds, and it was over before the beer came.",
  neverRolled: ({ loser, other }: Facts) => `${other} opened with a Shock Out, and ${loser} never got to roll.`,
  everyRound: ({ loser, rounds }: Facts) => `${rounds} rounds were played, and ${loser} lost every one.`,
  goodHandBeaten: ({ hand, other, otherHand }: Facts) => `Not even ${hand} was enough, for ${other} had ${otherHand}.`,
  built: ({ hand, thrown }: Facts) => `In one throw it would have been ${thrown}, but built it was only ${hand}.`,
  onePip: ({ hand, other, otherHand }: Facts) => `It came down to one pip, ${hand} against ${other}’s ${otherHand}.`,
  worstThereIs: ({ loser, hand }: Facts) => `With the game at stake, ${loser} rolled ${hand}, the worst hand there is.`,
  shockOutSpree: ({ other, times }: Facts) => `What can you do when ${other} rolls ${times} Shock Outs in one game?`,
  comeback: ({ other, held, of }: Facts) => `${other} already had ${held} of the ${of} coasters, and still got away.`,
  streak: ({ loser, rounds }: Facts) => `${loser} lost the last ${rounds} rounds in a row.`,
  hiddenShockOut: ({ other }: Facts) => `The cups went up, and ${other} had been sitting on a Shock Out.`,
  fewestLost: ({ loser, lost, rounds }: Facts) =>
    `${loser} lost fewer rounds than anyone, just ${lost} of ${rounds}, but the wrong ones.`,
  lastCoasters: ({ loser, other, held, taken }: Facts) =>
    `${other} sat on ${held} coasters, but ${loser} took the last ${taken === 1 ? "one" : taken}.`,
  shockOutInVain: ({ loser, times }: Facts) =>
    `${loser} rolled ${times === 1 ? "a Shock Out" : `${times} Shock Outs`} in this game, and lost it anyway.`,
  shockOut: ({ other }: Facts) => `${other} finished it with a Shock Out.`,
  marathon: ({ loser, rounds }: Facts) => `It took ${rounds} rounds to bring ${loser} down.`,
  nemesis: ({ loser, other }: Facts) => `Whenever ${loser} lost a half, it was ${other} who dealt the blow.`,
  doubled: ({ other, times }: Facts) => `The final had climbed to ${times} times the price when ${other} struck.`,
  bothHalves: ({ loser }: Facts) => `${loser} lost both halves, so there was no need for a final.`,
  plain: ({ hand, other, otherHand, isFinal }: Facts) =>
    `In the ${isFinal ? "final" : "last round"}, ${hand} was no match for ${other}’s ${otherHand}.`,
};

export const result = {
  against: "against",
  safe: "Safe",
  you: "You",
  youAreSafe: "You are safe.",
  youLose: "You lose. Want your revenge?",
  tableAndRules: "Table and rules",
  titles: (n: number) => `★ ${n} ${n === 1 ? "title" : "titles"}`,
  stories,
};
