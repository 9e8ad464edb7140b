import {
  type Cup,
  type Face,
  isLegal,
  MOST_ROLLS,
  type Move,
  movesOf,
  POSITIONS,
  possibleHands,
  type Rules,
} from "../rules/index.ts";
import { isSuddenShockOut, rolled } from "../rules/turn.ts";
import { type Ladder, ladderOf, type Rung, type Spread, spreadOf } from "./ladder.ts";

/** A roll before anyone has seen it. There is one for each roll of the turn and each set of faces that stay out. */
export interface Throw {
  id: number;
  rolls: number;
  landings: Landing[];
  spread: Spread;
  worst: Rung;
  best: Rung;
}

/** One way for a throw to fall, whatever the order of its dice. */
export interface Landing {
  cup: Cup;
  chance: number;
  rung: Rung;
  /** It ends the round, unless it lands covered. */
  sudden: boolean;
  mayStop: boolean;
  /** The throws that the rules permit next, if a roll is left. */
  next: Throw[];
}

/** Every course that a turn can take under one rule set. It is built from the engine's own legal moves. */
export interface Tree {
  rules: Rules;
  ladder: Ladder;
  first: Throw;
  /** The throw that a cup came from. */
  throwOf(cup: Cup): Throw;
  throwAfter(cup: Cup, move: Extract<Move, { t: "roll" }>): Throw;
}

export function treeOf(rules: Rules): Tree {
  const ladder = ladderOf(rules);
  const throws = new Map<number, Throw>();

  function landingsOf(covered: Cup): Landing[] {
    const hands = possibleHands(covered);
    const landings = new Map<Rung, Landing>();
    for (const hand of hands) {
      const rung = ladder.rungOf(hand);
      const landing = landings.get(rung) ?? land({ ...covered, dice: hand.dice }, rung);
      landing.chance += 1 / hands.length;
      landings.set(rung, landing);
    }
    return [...landings.values()];
  }

  function land(cup: Cup, rung: Rung): Landing {
    const moves = cup.rolls < MOST_ROLLS ? movesOf(rules, cup) : [];
    return {
      cup,
      chance: 0,
      rung,
      sudden: isSuddenShockOut(rules, turnOf(cup)),
      mayStop: isLegal(rules, cup, { t: "cupDown" }),
      next: [...new Set(moves.flatMap((move) => (move.t === "roll" ? [throwAfter(cup, move)] : [])))],
    };
  }

  function throwOf({ rolls, dice, kept }: Cup): Throw {
    const faces = kept.map((position) => dice[position] ?? 1).sort();
    const key = faces.reduce<number>((digits, face) => digits * 10 + face, 0) * 10 + rolls;
    const known = throws.get(key);
    if (known) return known;
    const landings = landingsOf({
      rolls,
      dice: POSITIONS.map((position) => faces[position] ?? null),
      kept: POSITIONS.slice(0, faces.length),
    });
    const rungs = landings.map(({ rung }) => rung);
    const spread = spreadOf(ladder, landings);
    const made = { id: throws.size, rolls, landings, spread, worst: Math.min(...rungs), best: Math.max(...rungs) };
    throws.set(key, made);
    return made;
  }

  // Only the dice that stay out matter here, so whatever is drawn will do.
  const throwAfter: Tree["throwAfter"] = (cup, move) => throwOf(rolled(rules, turnOf(cup), move, null, () => 1));

  return { rules, ladder, first: throwOf({ rolls: 1, dice: [], kept: [] }), throwOf, throwAfter };
}

const turnOf = ({ rolls, dice, kept }: Cup) => ({ player: "", rolls, dice: dice as Face[], kept, covered: false });

/** The landing of this cup's throw that has these dice. */
export function landingOf(tree: Tree, cup: Cup, dice: Face[]): Landing {
  const rung = tree.ladder.rungOf({ dice, rolls: cup.rolls, fromHand: cup.kept.length === 0 });
  const landing = tree.throwOf(cup).landings.find((other) => other.rung === rung);
  if (!landing) throw new RangeError(`dice: ${dice.join("")} cannot lie under this cup`);
  return landing;
}
