// A turn of the daily five as a round on the engine, in which two regulars have played and the player is last.
import { allHands, beats, type Spot } from "../../../shared/odds/daily/choices.ts";
import { dailyDice, type Keep } from "../../../shared/odds/daily/turn.ts";
import { type Face, type Game, type Move, PRESETS, play, startGame } from "../../../shared/rules/index.ts";

export const [OPENER, WORST, PLAYER] = ["opener", "worst", "player"] as const;

/** A move of whoever is on. `dice` are by position, and those that are not thrown are ignored. */
export function moved(game: Game, move: Move, dice: Face[] = []): Game {
  const thrown = dice.filter((_, position) => move.t === "roll" && !move.keep.includes(position));
  const result = play(game, game.turn?.player ?? "", move, () => thrown.shift() ?? 1);
  return result.ok ? result.game : game;
}

type Step = [Move, Face[]?];
const roll = (dice: Face[], keep: Keep = []): Step => [{ t: "roll", keep }, dice];
const CUP_DOWN: Step = [{ t: "cupDown" }];

/** The opener uses one roll more than the player has left, and ends a little above the hand to beat. */
function openersTurn({ rollsLeft, toBeat }: Spot, turn: number): Step[] {
  const last = roll(allHands().filter((hand) => beats(hand, toBeat))[turn] ?? []);
  const missed = roll([4, 2, 2]);
  return rollsLeft === 2 ? [missed, missed, last] : [missed, last, CUP_DOWN];
}

/** A third roll lands covered. The opener's is shown, or the table could not mark the hand to beat as the worst. */
const uncovered = (game: Game): Game => ({ ...game, done: game.done.map((turn) => ({ ...turn, covered: false })) });

const playAll = (start: Game, steps: Step[]): Game =>
  steps.reduce((game, [move, dice]) => moved(game, move, dice), start);

/** The round after the player's first roll and these `rolls`. The worst hand took one roll, so a tie with it loses. */
export function roundAt(day: string, turn: number, spot: Spot, rolls: Keep[]): Game {
  const start = startGame(PRESETS.arena, [OPENER, WORST, PLAYER], () => 1, OPENER);
  return playAll(uncovered(playAll(start, openersTurn(spot, turn))), [
    roll(spot.toBeat),
    CUP_DOWN,
    roll(spot.dice),
    ...rolls.map((keep, made) => roll(dailyDice(day, turn, made), keep)),
  ]);
}
