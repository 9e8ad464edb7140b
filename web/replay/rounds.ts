// A finished game told round by round: who rolled what, and which moves were costly.
import type { GameRecord, Replay, ReplayStep } from "../../shared/fair/index.ts";
import { type Gain, type Review, reviewMove } from "../../shared/odds/index.ts";
import { type Count, type Face, legalMoves, type Rules, type Turn } from "../../shared/rules/index.ts";
import { rolled } from "../../shared/rules/turn.ts";
import { roundOf } from "../session/show/picture.ts";
import type { Cast } from "../table/words.ts";

export interface ReplayCast extends Cast {
  players: (Cast["players"][number] & { face: number })[];
}

/** A move is flagged if it raised the chance of losing by this much: two percentage points. */
const LEAST_FLAGGED = 0.02;

export interface Flag extends Review, Pick<ReplayStep, "view" | "move"> {
  gain: Gain;
}

export interface TurnStory {
  player: string;
  /** The dice after each roll, covered ones included. */
  rolls: Pick<Turn, "dice" | "kept">[];
  flags: Flag[];
}

export interface RoundStory {
  count: Count;
  turns: TurnStory[];
}

function rollsIn(rules: Rules, steps: ReplayStep[]): Turn[] {
  const rolls: Turn[] = [];
  for (const { move } of steps) {
    if (move.t !== "roll") continue;
    const before = rolls.at(-1) ?? { player: move.player, rolls: 0, dice: [], kept: [], covered: false };
    const thrown = [...move.dice];
    rolls.push(rolled(rules, before, move, null, () => thrown.shift() as Face));
  }
  return rolls;
}

function flagsOf(rules: Rules, { view, move }: ReplayStep): Flag[] {
  const review = legalMoves(rules, view).length > 1 ? reviewMove(rules, view, move) : null;
  return review?.gain && review.cost >= LEAST_FLAGGED ? [{ ...review, gain: review.gain, view, move }] : [];
}

/** Every round, in order. Only people's moves are judged, since a bot has nothing to learn. */
export function roundsOf({ rules, players }: GameRecord, { steps, last }: Replay): RoundStory[] {
  const rounds: RoundStory[] = [];
  let inRound: ReplayStep[] = [];

  function turnOf(player: string): TurnStory {
    const own = inRound.filter(({ move }) => move.player === player);
    const isBot = players.some(({ id, bot }) => id === player && bot);
    return { player, rolls: rollsIn(rules, own), flags: isBot ? [] : own.flatMap((step) => flagsOf(rules, step)) };
  }

  for (const [at, step] of steps.entries()) {
    inRound.push(step);
    const count = (steps[at + 1]?.view ?? last).lastCount;
    if (count?.round !== roundOf(step.view)) continue;
    rounds.push({ count, turns: count.before.order.map(turnOf) });
    inRound = [];
  }
  return rounds;
}
