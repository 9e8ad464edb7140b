// Which idea of the game a first-timer needs at one moment, with the line that tells it. All but one wait for the
// player's own turn, so they can be read in peace and never hide a count.
import {
  type GameView,
  isCovered,
  landsCovered,
  losingKnocks,
  MOST_ROLLS,
  openHand,
  openingOf,
  type Rules,
} from "../../shared/rules/index.ts";
import { playerIn, roundOf } from "../session/show/picture.ts";
import { t } from "../texts/index.ts";

/** Most urgent first. Browsers store these names, so they must not change. */
export const HINTS = ["setAside", "final", "knock", "takeOff", "limit", "covered", "coasters", "early"] as const;
export type HintName = (typeof HINTS)[number];

export interface Hint {
  name: HintName;
  text: string;
}

interface Situation {
  rules: Rules;
  game: GameView;
  /** The table waits for a move from this device. */
  isOwnTurn: boolean;
  /** "Roll early" is on offer. */
  mayRollEarly?: boolean;
}

type OwnTurn = Situation & { own: GameView["players"][number] };

/** For each idea of a turn, its line if this is the moment for it. */
const LINES: Record<Exclude<HintName, "early">, (turn: OwnTurn) => string | false> = {
  setAside({ rules, own }) {
    const hand = openHand(own);
    if (!hand || hand.dice.every((face) => face === 1)) return false;
    return (rules.setAside === "any" || hand.dice.includes(1)) && t().hints.setAside[rules.setAside];
  },

  // The opener has set the limit, unless this is a loading round. Every such round begins on a full pile.
  limit({ rules, game: { rollLimit, pile } }) {
    const mayBeLoading = (rules.load ?? "none") !== "none" && pile === rules.coasters;
    return rollLimit < MOST_ROLLS && !mayBeLoading && t().hints.limit(rollLimit);
  },

  covered: ({ rules, game, own }) =>
    (isCovered(own) || landsCovered(rules, own.rolls + 1, openingOf(game))) && t().hints.covered,

  coasters: ({ rules, game, own }) => game.pile > 0 && own.coasters > 0 && t().hints.coasters[rules.half],

  takeOff: ({ game }) => game.pile === 0 && t().hints.takeOff,

  knock({ rules, game, own }) {
    if (game.final || own.knocks === 0) return false;
    return rules.game === "strokes" ? t().hints.stroke(losingKnocks(rules, game.players.length)) : t().hints.knock;
  },

  final: ({ rules, game }) => game.final && (rules.finalDoubles ? t().hints.doubledFinal : t().hints.final),
};

/** Until then the player has waited too little to want it. */
const EARLY_FROM_ROUND = 4;

/** The most urgent hint of this moment among those that have not been `seen`. */
export function dueHint(situation: Situation, seen: readonly string[]): Hint | undefined {
  const { game, isOwnTurn, mayRollEarly } = situation;
  const own = isOwnTurn && playerIn(game, game.turn);
  for (const name of HINTS.filter((each) => !seen.includes(each))) {
    const text =
      name === "early"
        ? mayRollEarly && roundOf(game) >= EARLY_FROM_ROUND && t().hints.early
        : own && LINES[name]({ ...situation, own });
    if (text) return { name, text };
  }
}
