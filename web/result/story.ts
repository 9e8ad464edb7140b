// What was remarkable about a finished game. It follows from the game's counts alone, so everyone is told the same.
import {
  type Count,
  isCovered,
  type PlayedHand,
  type Rules,
  rankOf,
  strength,
  tieBreak,
  worstHand,
} from "../../shared/rules/index.ts";
import { playerIn } from "../session/show/picture.ts";

/** A finished game, seen from its loser. */
interface Game {
  rules: Rules;
  counts: Count[];
  last: Count;
  loser: string;
  /** The last round's hands: the loser's, unless they never rolled, the one just above it, and the best. */
  worst: PlayedHand | undefined;
  above: PlayedHand;
  best: PlayedHand;
}

const kindOf = (rules: Rules, hand: PlayedHand) => rankOf(rules, hand).kind;
const strengthOf = (rules: Rules, hand: Pick<PlayedHand, "dice" | "fromHand">) => strength(rules, rankOf(rules, hand));
const roundsLost = ({ counts }: Game, id: string) => counts.filter(({ loser }) => loser === id).length;
const rivalsIn = ({ last, loser }: Game) => last.before.players.map(({ id }) => id).filter((id) => id !== loser);

const shockOuts = ({ rules, counts }: Game, id: string) =>
  counts.filter(({ hands }) => hands.some((hand) => hand.player === id && kindOf(rules, hand) === "shockOut")).length;

/** The stories that the last round is enough to tell. Each gives its facts, or nothing if it is not true. */
const OF_LAST_ROUND = {
  tie({ rules, worst, above }: Game) {
    const by = worst && tieBreak(rules, worst, above);
    return by && { hand: worst, other: above.player, otherHand: above, by };
  },

  neverRolled: ({ worst, best }: Game) => !worst && { other: best.player },

  goodHandBeaten: ({ rules, worst, best }: Game) =>
    worst && ["jule", "shock"].includes(kindOf(rules, worst)) && { hand: worst, other: best.player, otherHand: best },

  /** The same dice, thrown together, would have beaten another hand. */
  built({ rules, worst, above }: Game) {
    const thrown = worst && { ...worst, fromHand: true };
    return thrown && strengthOf(rules, thrown) > strengthOf(rules, above) && { hand: worst, thrown };
  },

  onePip({ rules, worst, above }: Game) {
    const [low, high] = [worst && rankOf(rules, worst), rankOf(rules, above)];
    const isClose = low?.kind === "number" && high.kind === "number" && high.value === low.value + 1;
    return worst && isClose && { hand: worst, other: above.player, otherHand: above };
  },

  worstThereIs: ({ rules, worst }: Game) =>
    worst && strengthOf(rules, worst) === strengthOf(rules, worstHand(rules)) && { hand: worst },

  hiddenShockOut({ rules, last, best }: Game) {
    const cup = playerIn(last.before, best.player);
    return kindOf(rules, best) === "shockOut" && cup && isCovered(cup) && { other: best.player };
  },

  /** The half was lost with the first coasters that the loser took in it, though another held many. */
  lastCoasters({ rules, last: { before, coasters, source }, loser }: Game) {
    const most = before.players.reduce((first, next) => (next.coasters > first.coasters ? next : first));
    const isClean = source === "pile" && playerIn(before, loser)?.coasters === 0;
    const isLopsided = most.coasters > Math.max(coasters, rules.coasters / 2);
    return isClean && isLopsided && { other: most.id, held: most.coasters, taken: coasters };
  },

  doubled: ({ last: { before, source }, best }: Game) =>
    before.multiplier >= 8 && source !== "all" && { other: best.player, times: before.multiplier },

  shockOut: ({ last, best }: Game) => last.source === "all" && { other: best.player },

  bothHalves: ({ rules, last }: Game) => rules.game === "final" && !last.before.final && {},

  plain: ({ last, worst, best }: Game) =>
    worst && { hand: worst, other: best.player, otherHand: best, isFinal: last.before.final },
};

/** A game of more rounds than this is a long one, by how a half ends. */
const LONG_GAME = { pile: 12, takeOff: 40 };

/** The stories that need every count. */
const OF_WHOLE_GAME = {
  quick: ({ counts, rules }: Game) => counts.length === 2 && rules.coasters > 3 && {},

  everyRound: (game: Game) =>
    game.counts.length > 2 && roundsLost(game, game.loser) === game.counts.length && { rounds: game.counts.length },

  streak({ counts, loser }: Game) {
    const rounds = counts.length - 1 - counts.findLastIndex((count) => count.loser !== loser);
    return rounds >= 5 && { rounds };
  },

  /** Everyone else lost more rounds. */
  fewestLost(game: Game) {
    const lost = roundsLost(game, game.loser);
    return rivalsIn(game).every((id) => roundsLost(game, id) > lost) && { lost, rounds: game.counts.length };
  },

  /** In the deciding half another was once close to holding every coaster. */
  comeback(game: Game) {
    const { rules, counts, last, loser } = game;
    const [most] = counts
      .filter(({ before }) => before.half === last.before.half)
      .flatMap(({ before }) => before.players.filter(({ id }) => id !== loser))
      .toSorted((a, b) => b.coasters - a.coasters);
    const isClose = most && most.coasters >= Math.max(5, rules.coasters - 2);
    return isClose && { other: most.id, held: most.coasters, of: rules.coasters };
  },

  shockOutInVain(game: Game) {
    const times = shockOuts(game, game.loser);
    return times > 0 && { times };
  },

  /** The longer the game, the more of them it takes. */
  shockOutSpree(game: Game) {
    const [other = ""] = rivalsIn(game).toSorted((a, b) => shockOuts(game, b) - shockOuts(game, a));
    const times = shockOuts(game, other);
    return times >= 2 + Math.floor(game.counts.length / 12) && { other, times };
  },

  /** One of several rivals won every round that lost the loser a half. */
  nemesis(game: Game) {
    const knocks = game.counts.filter(({ knock, loser }) => knock && loser === game.loser);
    const isOne = knocks.length > 1 && knocks.every(({ winner }) => winner === game.last.winner);
    return isOne && rivalsIn(game).length > 1 && { other: game.last.winner };
  },

  marathon: ({ rules, counts }: Game) => counts.length > LONG_GAME[rules.half] && { rounds: counts.length },
};

const STORIES = { ...OF_LAST_ROUND, ...OF_WHOLE_GAME };
type StoryKind = keyof typeof STORIES;

/** The most remarkable first. `plain` and `neverRolled` between them are true of every game. */
export const STORY_KINDS: StoryKind[] = [
  "tie",
  "quick",
  "neverRolled",
  "everyRound",
  "goodHandBeaten",
  "built",
  "onePip",
  "worstThereIs",
  "shockOutSpree",
  "comeback",
  "streak",
  "hiddenShockOut",
  "fewestLost",
  "lastCoasters",
  "shockOutInVain",
  "shockOut",
  "marathon",
  "nemesis",
  "doubled",
  "bothHalves",
  "plain",
];

export type Story = {
  [Kind in StoryKind]: { kind: Kind; loser: string } & Exclude<
    ReturnType<(typeof STORIES)[Kind]>,
    false | null | undefined
  >;
}[StoryKind];

/** Every story that is true of a game, the most remarkable first. `counts` are all of the game's, or only its last. */
export function storiesOf(rules: Rules, counts: Count[]): Story[] {
  const last = counts.at(-1) as Count;
  const loser = last.loser ?? "";
  const others = last.hands.filter(({ player }) => player !== loser);
  const worst = last.hands.find(({ player }) => player === loser);
  const game = { rules, counts, last, loser, worst, above: others.at(-1) as PlayedHand, best: others[0] as PlayedHand };
  const isWhole = counts.length === last.round;
  return STORY_KINDS.filter((kind) => isWhole || kind in OF_LAST_ROUND).flatMap((kind) => {
    const facts = STORIES[kind](game);
    return facts ? ({ kind, loser, ...facts } as Story) : [];
  });
}
