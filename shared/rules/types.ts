import type { Rules } from "./options.ts";

export type Face = 1 | 2 | 3 | 4 | 5 | 6;

/** Gives the next die. The roll-off draws one for each seat in order, and a roll one for each position that it throws. */
export type DiceSource = () => Face;

export type Move =
  /** `keep` lists every position that stays out. With `turnSixes` it lists none of the sixes just thrown. */
  { t: "roll"; keep: number[]; turnSixes?: boolean } | { t: "lift" } | { t: "cupDown" };

export interface Player {
  id: string;
  coasters: number;
  knocks: number;
}

/** One player's dice in the present round, the covered ones included. */
export interface Turn {
  player: string;
  rolls: number;
  dice: Face[];
  kept: number[];
  covered: boolean;
}

/** What everyone may know of a turn. */
export interface Cup {
  rolls: number;
  /** By position; empty before the first roll; null is covered. */
  dice: (Face | null)[];
  /** The positions that stayed out of the last roll, turned sixes too, ascending. */
  kept: number[];
}

export interface Hand {
  dice: Face[];
  rolls: number;
  fromHand: boolean;
}

export interface PlayedHand extends Hand {
  player: string;
}

export interface Count {
  /** From 1, through the whole game. */
  round: number;
  /** Best first. */
  hands: PlayedHand[];
  winner: string;
  loser: string | null;
  /** How many coasters the loser took. */
  coasters: number;
  /** Whether this count lost the loser the half or the final. */
  knock: boolean;
  /** Where the coasters came from; null without a loser. */
  source: "pile" | "winner" | "all" | null;
  /** What the round was worth, multiplier included. More than `coasters` when the source ran short. */
  due: number;
  /** A Shock Out on a first roll cut the round short. */
  sudden: boolean;
  /** The table just before the cups were lifted. */
  before: Position;
}

/** The state of a round as everyone sees it. */
export interface Position {
  /** From 1; the final is 3. */
  half: number;
  final: boolean;
  pile: number;
  multiplier: number;
  /** 3 until the opener's turn has ended, or 1 throughout a loading round. */
  rollLimit: number;
  /** This round's players, opener first; empty once the game is over. */
  order: string[];
  /** Everyone in the game, in seat order. */
  players: (Player & Cup)[];
}

/** The game as everyone sees it. All players get the same view, because nobody may know a covered die. */
export interface GameView extends Position {
  /** Moves made in this game. */
  step: number;
  turn: string | null;
  /** The latest count. The next round opens in the same step, so a client shows the count from this field. */
  lastCount: Count | null;
  /** Set when the game is over; `half` and coasters then stay as they are. */
  loser: string | null;
  /** One die a player, in seat order, if the game was opened by a roll-off. */
  rollOff: Face[] | null;
}

export interface Game {
  rules: Rules;
  step: number;
  half: number;
  pile: number;
  multiplier: number;
  players: Player[];
  order: string[];
  /** This round's finished turns, in order. */
  done: Turn[];
  /** Null once the game is over. */
  turn: Turn | null;
  lastCount: Count | null;
  loser: string | null;
  rollOff: Face[] | null;
}
