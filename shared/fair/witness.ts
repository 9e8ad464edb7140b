// What one browser saw of a game and put into it. No hashing here, so that it weighs little in the first download.
import type { MatchView } from "../protocol.ts";
import type { GameView, Move } from "../rules/index.ts";
import { choiceOf } from "../rules/turn.ts";

export interface OwnRoll {
  player: string;
  entropy: string;
  /** The chain as it stood when the bytes left this browser. */
  chain: string;
  /** Every choice of dice that was sent with these bytes. */
  choices: string[];
}

export interface Witness {
  code: string;
  serial: number;
  hash: string;
  /** The dice on the table, by step. */
  seen: Record<number, string>;
  sent: Record<number, OwnRoll>;
  /** The first step at which the table contradicted what it had shown before. */
  contradicted: number | null;
}

export const diceShown = ({ players, lastCount, rollOff }: GameView): string =>
  [...players, ...(lastCount?.hands ?? [{ dice: rollOff ?? [] }])]
    .map(({ dice }) => dice.map((face) => face ?? 0).join(""))
    .join();

export { choiceOf };

export const newWitness = (code: string, { serial, hash }: MatchView): Witness => ({
  code,
  serial,
  hash,
  seen: {},
  sent: {},
  contradicted: null,
});

export function withView(witness: Witness, match: MatchView, view: GameView): Witness {
  const shown = diceShown(view);
  const agrees = match.hash === witness.hash && (witness.seen[view.step] ?? shown) === shown;
  if (!agrees) return { ...witness, contradicted: witness.contradicted ?? view.step };
  return { ...witness, seen: { ...witness.seen, [view.step]: shown } };
}

/** A second try at one step sends the first try's bytes again: a table that drops a roll gains no new dice by it. */
export function withRoll(witness: Witness, step: number, move: Move, fresh: Omit<OwnRoll, "choices">): Witness {
  const first = witness.sent[step] ?? { ...fresh, choices: [] };
  return { ...witness, sent: { ...witness.sent, [step]: { ...first, choices: [...first.choices, choiceOf(move)] } } };
}
