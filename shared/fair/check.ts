import { type GameView, startGame, viewOf } from "../rules/index.ts";
import { hashOf, rollOffDice } from "./dice.ts";
import type { GameRecord, RecordedMove } from "./record.ts";
import { playSeeded } from "./throw.ts";
import { choiceOf, diceShown, type OwnRoll, rollsAt, type Witness } from "./witness.ts";

export type Problem = "hash" | "rollOff" | "move" | "dice" | "loser" | "seen" | "bytes";

export interface Failure {
  result: "failed";
  problem: Problem;
  /** The index into `moves` at which it went wrong. */
  step: number;
}

export interface ReplayStep {
  /** Before the move. */
  view: GameView;
  chain: string;
  move: RecordedMove;
}

export interface Replay {
  result: "consistent";
  steps: ReplayStep[];
  last: GameView;
}

const failed = (problem: Problem, step: number): Failure => ({ result: "failed", problem, step });

/** Plays a record again from its seed. */
export function replay(record: GameRecord): Replay | Failure {
  const { rules, seed, players, opener } = record;
  if (hashOf(seed) !== record.hash) return failed("hash", 0);
  const ids = players.map(({ id }) => id);
  let state = { seed, chain: record.hash, game: startGame(rules, ids, rollOffDice(seed), opener ?? undefined) };
  if (String(state.game.rollOff) !== String(record.rollOff)) return failed("rollOff", 0);

  const steps: ReplayStep[] = [];
  for (const [step, move] of record.moves.entries()) {
    // With bytes of its own making, the table could pick the dice of a bot or of a turn that ran out.
    const byTable = move.by === "table" || players.some(({ id, bot }) => bot && id === move.player);
    if (byTable && move.t === "roll" && move.entropy) return failed("bytes", step);
    const thrown = playSeeded(state, move.player, move);
    if (!thrown.ok) return failed("move", step);
    if (move.t === "roll" && String(thrown.dice) !== String(move.dice)) return failed("dice", step);
    steps.push({ view: viewOf(state.game), chain: state.chain, move });
    state = { seed, chain: thrown.chain, game: thrown.game };
  }
  if (state.game.loser !== record.loser) return failed("loser", steps.length);
  return { result: "consistent", steps, last: viewOf(state.game) };
}

export type Check =
  | Failure
  | { result: "consistent" }
  | {
      result: "checked";
      /** Rolls that carried this browser's bytes. */
      rolls: number;
      /** Rolls that it sent, where the timer or a move without dice came first. */
      lost: number;
      /** Rolls that it sent without being told they were played, where the record has other bytes. Left out if none. */
      elsewhere?: number;
    };

/** Checks a record against its own seed, and against what a browser saw and sent, if it was there. */
export function check(record: GameRecord, witness?: Witness): Check {
  const replayed = replay(record);
  return replayed.result === "failed" ? replayed : checkAgainst(record, replayed, witness);
}

/** Like `check`, for a caller who already has the result of `replay`. */
export function checkAgainst(record: GameRecord, replayed: Replay, witness?: Witness): Check {
  if (!witness) return { result: "consistent" };
  if (witness.hash !== record.hash) return failed("hash", 0);
  if (witness.contradicted !== null) return failed("seen", witness.contradicted);

  const views = [...replayed.steps.map(({ view }) => view), replayed.last];
  for (const [step, shown] of Object.entries(witness.seen)) {
    const view = views[Number(step)];
    if (!view || diceShown(view) !== shown) return failed("seen", Number(step));
  }

  const counts = { rolls: 0, lost: 0, elsewhere: 0 };
  for (const step of Object.keys(witness.sent).map(Number)) {
    const fate = fateOf(rollsAt(witness, step), replayed.steps[step]);
    if (fate === "forged") return failed("bytes", step);
    counts[fate]++;
  }
  const { rolls, lost, elsewhere } = counts;
  const tookPart = 0 in witness.seen || rolls + lost + elsewhere > 0;
  return tookPart ? { result: "checked", rolls, lost, ...(elsewhere > 0 && { elsewhere }) } : { result: "consistent" };
}

/** What became of the bytes that a browser sent at one step. */
function fateOf(sent: OwnRoll[], played: ReplayStep | undefined): "rolls" | "lost" | "elsewhere" | "forged" {
  // The chain fixes everyone's earlier bytes, which the table could otherwise pick after seeing ours.
  if (!played || sent.some(({ chain, player }) => chain !== played.chain || player !== played.move.player)) {
    return "forged";
  }
  const { move } = played;
  if (move.t !== "roll" || move.by === "table") return "lost";
  const own = sent.find(({ entropy }) => entropy === move.entropy);
  if (own) return own.choices.includes(choiceOf(move)) ? "rolls" : "forged";
  // If our roll never arrived, the player may have made this one in another browser. Only they can know.
  return sent.some(({ answer = "played" }) => answer === "played") ? "forged" : "elsewhere";
}
