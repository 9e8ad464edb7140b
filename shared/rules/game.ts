import { endRound, openRound } from "./half.ts";
import type { Rules } from "./options.ts";
import { cupOf, isLegal, isSuddenShockOut, rolled, rollLimitOf } from "./turn.ts";
import type { DiceSource, Face, Game, Move, Turn } from "./types.ts";
import { openingIn } from "./view.ts";

export type PlayError = "not_your_turn" | "illegal_move" | "not_now";
export type PlayResult = { ok: true; game: Game } | { ok: false; error: PlayError };

/** Without an `opener` who is among the players, a roll-off decides who opens. */
export function startGame(rules: Rules, players: string[], dice: DiceSource, opener?: string): Game {
  if (players.length < 2 || new Set(players).size < players.length) {
    throw new RangeError("players: a game needs two or more, each named once");
  }
  const rollOff = opener !== undefined && players.includes(opener) ? null : players.map(() => dice());
  const first = rollOff ? players[rollOff.indexOf(Math.max(...rollOff) as Face)] : opener;
  const game: Game = {
    rules,
    step: 0,
    half: 1,
    pile: rules.coasters,
    multiplier: 1,
    players: players.map((id) => ({ id, coasters: 0, knocks: 0 })),
    order: [],
    done: [],
    turn: null,
    lastCount: null,
    loser: null,
    rollOff,
  };
  return openRound(game, first ?? "");
}

function endTurn(game: Game, turn: Turn, sudden = false): Game {
  const done = [...game.done, turn];
  const next = game.order[done.length];
  if (sudden || next === undefined) return endRound({ ...game, done, turn: null }, sudden);
  return { ...game, done, turn: { player: next, rolls: 0, dice: [], kept: [], covered: false } };
}

function moved(game: Game, turn: Turn, move: Move, dice: DiceSource): Game {
  if (move.t === "lift") return { ...game, turn: { ...turn, covered: false } };
  if (move.t === "cupDown") return endTurn(game, turn);
  const opening = openingIn(game);
  const after = rolled(game.rules, turn, move, opening, dice);
  const sudden = isSuddenShockOut(game.rules, after);
  return sudden || after.rolls === rollLimitOf(opening) ? endTurn(game, after, sudden) : { ...game, turn: after };
}

/** Makes one move and returns the new game. A move that is refused draws nothing from `dice`. */
export function play(game: Game, player: string, move: Move, dice: DiceSource): PlayResult {
  const { turn } = game;
  if (!turn) return { ok: false, error: "not_now" };
  if (turn.player !== player) return { ok: false, error: "not_your_turn" };
  if (!isLegal(game.rules, cupOf(turn), move)) return { ok: false, error: "illegal_move" };
  return { ok: true, game: moved({ ...game, step: game.step + 1 }, turn, move, dice) };
}
