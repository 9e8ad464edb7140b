// What one browser saw of a game and sent to it. Browsers store this, so fields can be added but not changed.
// Nothing here hashes, which keeps the hash library out of the page's first download.
import type { GameView, Move } from "../rules/index.ts";
import { choiceOf } from "../rules/turn.ts";

/**
 * What a browser heard after it sent a roll. A later value in this list replaces an earlier one.
 * - `none`: nothing yet, or the connection was lost or the roll refused before the game moved on.
 * - `played`: the game moved on while the browser was waiting, so the table has to have played this roll.
 * - `overtaken`: after that, the table refused the roll because another move had come first.
 */
const ANSWERS = ["none", "played", "overtaken"] as const;
export type RollFate = (typeof ANSWERS)[number];

/** What a table's view says about the dice of its game. */
interface Commitment {
  serial: number;
  hash: string;
  chain: string;
  seed: string | null;
}

export interface OwnRoll {
  player: string;
  entropy: string;
  /** The chain as it stood when the bytes left this browser. */
  chain: string;
  /** Every choice of dice that was sent with these bytes. */
  choices: string[];
  /** Left out, it counts as `played`. */
  answer?: RollFate;
}

export interface Witness {
  code: string;
  serial: number;
  hash: string;
  /** The dice on the table, by step. */
  seen: Record<number, string>;
  sent: Record<number, OwnRoll>;
  /** Further bytes for a step, from tabs that rolled at the same moment and so did not know of each other's. */
  alsoSent?: Record<number, OwnRoll[]>;
  /** The first step at which the table contradicted what it had shown before. */
  contradicted: number | null;
}

export const diceShown = ({ players, lastCount, rollOff }: GameView): string =>
  [...players, ...(lastCount?.hands ?? [{ dice: rollOff ?? [] }])]
    .map(({ dice }) => dice.map((face) => face ?? 0).join(""))
    .join();

export { choiceOf };

export const newWitness = (code: string, { serial, hash }: Commitment): Witness => ({
  code,
  serial,
  hash,
  seen: {},
  sent: {},
  contradicted: null,
});

export function withView(witness: Witness, match: Commitment, view: GameView): Witness {
  const shown = diceShown(view);
  const agrees = match.hash === witness.hash && (witness.seen[view.step] ?? shown) === shown;
  if (!agrees) return { ...witness, contradicted: witness.contradicted ?? view.step };
  return { ...witness, seen: { ...witness.seen, [view.step]: shown } };
}

/** Notes a roll before it is sent. A second try reuses the first try's bytes, so a table gains no new dice by ignoring one. */
export function withRoll(witness: Witness, step: number, move: Move, fresh: Omit<OwnRoll, "choices">): Witness {
  const first = witness.sent[step] ?? { ...fresh, choices: [] };
  return { ...witness, sent: { ...witness.sent, [step]: { ...first, choices: [...first.choices, choiceOf(move)] } } };
}

/** Every set of bytes that this browser sent at a step. */
export function rollsAt({ sent, alsoSent }: Witness, step: number): OwnRoll[] {
  const first = sent[step];
  return first ? [first, ...(alsoSent?.[step] ?? [])] : [];
}

const laterAnswer = (a: RollFate = "played", b: RollFate = "played"): RollFate =>
  ANSWERS.indexOf(a) > ANSWERS.indexOf(b) ? a : b;

function withOwnRoll(witness: Witness, step: number, roll: OwnRoll): Witness {
  const known = rollsAt(witness, step);
  const joined = (same: OwnRoll): OwnRoll => ({
    ...same,
    choices: [...same.choices, ...roll.choices.filter((choice) => !same.choices.includes(choice))],
    ...(same.answer !== roll.answer && { answer: laterAnswer(same.answer, roll.answer) }),
  });
  const [first = roll, ...others] = known.some(({ entropy }) => entropy === roll.entropy)
    ? known.map((other) => (other.entropy === roll.entropy ? joined(other) : other))
    : [...known, roll];
  return {
    ...witness,
    sent: { ...witness.sent, [step]: first },
    ...(others.length > 0 && { alsoSent: { ...witness.alsoSent, [step]: others } }),
  };
}

/** Notes the table's answer to the roll that was sent at this step with these bytes. */
export function withAnswer(witness: Witness, step: number, entropy: string, answer: RollFate): Witness {
  const roll = rollsAt(witness, step).find((other) => other.entropy === entropy);
  return roll ? withOwnRoll(witness, step, { ...roll, answer }) : witness;
}

/** All that two tabs know of one game. If `other` knows nothing new, the result equals `witness`. */
export function mergeWitnesses(witness: Witness, other: Witness): Witness {
  const steps = Object.keys(other.seen).map(Number);
  const disagrees = (step: number) =>
    other.hash !== witness.hash || (witness.seen[step] ?? other.seen[step]) !== other.seen[step];
  const contradictions = [witness.contradicted, other.contradicted, steps.find(disagrees) ?? null].filter(
    (step) => step !== null,
  );
  let merged: Witness = {
    ...witness,
    seen: { ...other.seen, ...witness.seen },
    contradicted: contradictions.length > 0 ? Math.min(...contradictions) : null,
  };
  for (const step of Object.keys(other.sent).map(Number)) {
    for (const roll of rollsAt(other, step)) merged = withOwnRoll(merged, step, roll);
  }
  return merged;
}
