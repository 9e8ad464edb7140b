// What the table looks like at one moment. The engine counts a round and opens the next in one step, so a picture can
// show a position that no view ever had.
import {
  type Count,
  type Cup,
  type GameView,
  judge,
  landsCovered,
  openHand,
  openingOf,
  type PlayedHand,
  POSITIONS,
  type Position,
  pay,
  type Rules,
} from "../../../shared/rules/index.ts";

/** The steps of a count once all cups are up. A Shock Out takes the place of `judged`. */
export type VerdictMoment = "judged" | "shockOut" | "paying" | "paid" | "knock";

export type Moment =
  /** The table waits for the next move. */
  | "waiting"
  | "rollOff"
  | "roll"
  | "lift"
  | "cupDown"
  /** On a shared phone, a turn's last roll lies there until the phone is passed on. */
  | "passOn"
  | "final"
  /** A count lifts a cup at its place. */
  | "lifting"
  /** The room watches the cup that decides, which comes up one die at a time. */
  | "lastCup"
  | VerdictMoment;

/** The dice that everyone is looking at. */
export interface Stage {
  player: string;
  cup: Cup;
  /** How they came to be seen: out of the cup, or from under it. */
  entrance: "thrown" | "lifted";
}

export interface Picture extends Position {
  moment: Moment;
  /** From 1, through the whole game. */
  round: number;
  turn: string | null;
  stage: Stage | null;
  /** The count whose hands lie at the seats. */
  count: Count | null;
  /** The same count, from the moment that all its cups are up. */
  verdict: Count | null;
}

export const roundOf = ({ lastCount }: GameView): number => (lastCount?.round ?? 0) + 1;

export const playerIn = ({ players }: Position, id: string | null) => players.find((player) => player.id === id);

/** The finished, open hands of this round, in turn order. */
export const openHands = (position: Position, turn: string | null): PlayedHand[] =>
  position.order.flatMap((id) => {
    const cup = id === turn ? undefined : playerIn(position, id);
    const hand = cup && openHand(cup);
    return hand ? { ...hand, player: id } : [];
  });

/** A turn in progress: `position` with the dice of `game.turn` on the stage. */
export function turnPicture(rules: Rules, game: GameView, position: Position, moment: Moment): Picture {
  const { turn } = game;
  const cup = playerIn(position, turn);
  const wasLifted = cup && openHand(cup) && landsCovered(rules, cup.rolls, openingOf(game));
  const stage: Stage | null = cup ? { player: cup.id, cup, entrance: wasLifted ? "lifted" : "thrown" } : null;
  return { ...position, moment, round: roundOf(game), turn, stage, count: null, verdict: null };
}

/** The position of a count once the coasters have left their places and, if `arrived`, reached the loser. */
function afterPayment(rules: Rules, count: Count, position: Position, arrived: boolean): Position {
  const paid = pay(rules, count.before, judge(rules, count.hands, count.before.order));
  const players = position.players.map((player, seat) => {
    const isLoser = player.id === count.loser;
    if (isLoser && !arrived) return player;
    const knocks = player.knocks + Number(isLoser && count.knock);
    return { ...player, coasters: paid.players[seat]?.coasters ?? 0, knocks };
  });
  return { ...position, pile: paid.pile, players };
}

/** The position of a count in which every cup is up but those of `stillDown`. */
function uncovered({ before, hands }: Count, stillDown: string[]): Position {
  const players = before.players.map((player) => {
    const hand = hands.find((played) => played.player === player.id);
    return hand && !stillDown.includes(player.id) ? { ...player, dice: hand.dice } : player;
  });
  return { ...before, players };
}

const duringCount = (count: Count) => ({ round: count.round, turn: null, stage: null, count, verdict: null });

/** The first of `stillDown` comes up, with `shown` of its covered dice in view. Only the stage has those so far. */
export function liftingPicture(count: Count, moment: "lifting" | "lastCup", stillDown: string[], shown = 3): Picture {
  const position = uncovered(count, stillDown);
  const [player = null] = stillDown;
  const [covered, open] = [playerIn(position, player), playerIn(uncovered(count, []), player)];
  if (!covered || !open) return { ...position, ...duringCount(count), moment };
  const hidden = POSITIONS.filter((at) => covered.dice[at] === null).slice(shown);
  const cup = { ...open, dice: open.dice.map((face, at) => (hidden.includes(at) ? null : face)) };
  return { ...position, ...duringCount(count), moment, stage: { player: open.id, cup, entrance: "lifted" } };
}

export function countPicture(rules: Rules, count: Count, moment: VerdictMoment): Picture {
  const open = uncovered(count, []);
  const isUnpaid = moment === "judged" || moment === "shockOut";
  const position = isUnpaid ? open : afterPayment(rules, count, open, moment !== "paying");
  return { ...position, ...duringCount(count), moment, verdict: count };
}

/** A running game once everything has been shown. */
export function restingPicture(rules: Rules, game: GameView): Picture {
  const count = game.lastCount;
  const picture = turnPicture(rules, game, game, "waiting");
  if (!count || count.knock || game.players.some(({ rolls }) => rolls > 0)) return picture;
  // Within a half, the counted hands stay at the seats until the opener rolls.
  return { ...picture, players: countPicture(rules, count, "paid").players, count, verdict: count };
}
