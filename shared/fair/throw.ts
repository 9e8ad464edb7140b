import { type Face, type Game, type Move, type PlayError, play } from "../rules/index.ts";
import { chained, rollDice } from "./dice.ts";

export interface SeededGame {
  game: Game;
  seed: string;
  chain: string;
}

export type Thrown = { ok: true; game: Game; chain: string; dice: Face[] } | { ok: false; error: PlayError };

/** Makes one move with the dice that follow from the seed. The table and the dice check both use it. */
export function playSeeded(
  { game, seed, chain }: SeededGame,
  player: string,
  move: Move & { entropy?: string },
): Thrown {
  const next = chained(chain, move.t === "roll" ? move.entropy : undefined);
  const draw = rollDice(seed, game.step, next);
  const dice: Face[] = [];
  const result = play(game, player, move, () => {
    const face = draw();
    dice.push(face);
    return face;
  });
  return result.ok ? { ...result, chain: next, dice } : result;
}
