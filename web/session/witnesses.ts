// Keeps what this browser saw and sent, so that it can check the dice afterwards, also across a reload.
import { newWitness, type Witness, withRoll, withView } from "../../shared/fair/witness.ts";
import type { MatchView, TableView } from "../../shared/protocol.ts";
import type { GameView, Move } from "../../shared/rules/index.ts";
import { load, randomHex, save } from "../app/saved.ts";

const GAMES_KEPT = 4;

export const witnesses = (): Witness[] => load("witnesses") ?? [];

/** Reads afresh each time, because another tab may have written in between. */
function update(code: string, match: MatchView, change: (witness: Witness) => Witness): Witness {
  const all = witnesses();
  const old = all.find((witness) => witness.code === code && witness.serial === match.serial);
  const next = change(old ?? newWitness(code, match));
  save("witnesses", [next, ...all.filter((witness) => witness !== old)].slice(0, GAMES_KEPT));
  return next;
}

export function witnessView({ code, match, game }: TableView): void {
  if (match && game) update(code, match, (witness) => withView(witness, match, game));
}

/** The bytes to send with a roll, noted before they leave. */
export function entropyFor(code: string, match: MatchView, { step, turn }: GameView, move: Move): string | undefined {
  const fresh = { player: turn ?? "", entropy: randomHex(), chain: match.chain };
  return update(code, match, (witness) => withRoll(witness, step, move, fresh)).sent[step]?.entropy;
}

/** When the seat has moved, its new browser plays the step at which this one's last tap was lost. */
export function forgetUnanswered(code: string): void {
  const all = witnesses();
  const latest = all.find((witness) => witness.code === code);
  delete latest?.sent[Number(Object.keys(latest.seen).at(-1))];
  save("witnesses", all);
}
