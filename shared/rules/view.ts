import { cupOf, LOADING, type Opening, rollLimitOf } from "./turn.ts";
import type { Game, GameView, Position } from "./types.ts";

export const isFinal = (game: Game): boolean => game.rules.game === "final" && game.half === 3;

function isLoading({ rules, half, lastCount, loser }: Game): boolean {
  const startsHalf = loser === null && (lastCount === null || lastCount.knock);
  return startsHalf && (rules.load === "half" || (rules.load === "game" && half === 1));
}

/** What limits the present turn. `openingOf` reads the same from a view. */
export const openingIn = (game: Game): Opening => game.done[0] ?? (isLoading(game) ? LOADING : null);

/** Hides covered dice. Every view is built from this, so no other code has to. */
export const positionOf = (game: Game): Position => ({
  half: game.half,
  final: isFinal(game),
  pile: game.pile,
  multiplier: game.multiplier,
  rollLimit: rollLimitOf(openingIn(game)),
  order: game.order,
  players: game.players.map(({ id, coasters, knocks }) => {
    const turn = game.turn?.player === id ? game.turn : game.done.find(({ player }) => player === id);
    const { rolls, dice, kept } = turn ? cupOf(turn) : { rolls: 0, dice: [], kept: [] };
    return { id, coasters, knocks, rolls, dice, kept };
  }),
});

export const viewOf = (game: Game): GameView => ({
  step: game.step,
  ...positionOf(game),
  turn: game.turn?.player ?? null,
  lastCount: game.lastCount,
  loser: game.loser,
  rollOff: game.rollOff,
});
