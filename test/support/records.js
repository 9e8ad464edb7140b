// Records of whole games, as a table serves them, for tests of the replay.
import { hashOf, playSeeded, recordedRules, rollOffDice } from "../../shared/fair/index.ts";
import { startGame, timeoutMove, viewOf } from "../../shared/rules/index.ts";
import { playersOf } from "./games.js";

/** The same `seed` always gives the same game. `names` are people, and those in `bots` are easy bots. */
export function recordOf(rules, names, { seed: number = 1, choose = timeoutMove, bots = [] } = {}) {
  const seed = number.toString(16).padStart(64, "0");
  const hash = hashOf(seed);
  const ids = playersOf(names.length);
  const players = names.map((name, at) => ({ id: ids[at], name, bot: bots.includes(name) ? "easy" : null }));
  let state = { seed, chain: hash, game: startGame(rules, ids, rollOffDice(seed), "A") };
  const moves = [];
  while (state.game.loser === null) {
    const view = viewOf(state.game);
    const move = choose(rules, view);
    const { game, chain, dice } = playSeeded(state, view.turn, move);
    moves.push({ ...move, player: view.turn, by: "player", ...(move.t === "roll" && { dice }) });
    state = { seed, chain, game };
  }
  const heading = { code: "K7M2QX", number: 1, endedAt: 0, opener: "A", rollOff: null };
  return { ...recordedRules(rules), ...heading, players, hash, seed, loser: state.game.loser, moves };
}
