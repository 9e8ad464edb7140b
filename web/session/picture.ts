// What the board draws. The table counts a round and opens the next in one step; the picture lags behind to show it.
import {
  type Count,
  type Cup,
  type GameView,
  judge,
  openHand,
  type PlayedHand,
  type Player,
  type Position,
  pay,
  type Rules,
} from "../../shared/rules/index.ts";

/** How far the showing of a count has come. */
export interface Stage {
  count: Count;
  /** How many of the covered cups are up. */
  lifted: number;
  phase: "lifting" | "judged" | "paid";
}

export interface Picture extends Position {
  turn: string | null;
  /** The count whose hands lie on the table. */
  count: Count | null;
  /** The same, from the moment that all its cups are up. */
  verdict: Count | null;
}

/** Those whose cups the count has to lift, in turn order. */
export const coveredIn = ({ before }: Count): string[] =>
  before.order.filter((id) => before.players.some((player) => player.id === id && player.dice.includes(null)));

/** The finished, open hands of this round, in turn order. */
export const openHands = ({ order, players }: Position, turn: string | null): PlayedHand[] =>
  order.flatMap((id) => {
    const cup = players.find((player) => player.id === id && id !== turn);
    const hand = cup && openHand(cup);
    return hand ? { ...hand, player: id } : [];
  });

function withCupsUp({ before, hands }: Count, down: string[]): (Player & Cup)[] {
  return before.players.map((player) => {
    const hand = hands.find((played) => played.player === player.id);
    return hand && !down.includes(player.id) ? { ...player, dice: hand.dice } : player;
  });
}

export function countPicture(rules: Rules, { count, lifted, phase }: Stage): Picture {
  const { before } = count;
  const players = withCupsUp(count, phase === "lifting" ? coveredIn(count).slice(lifted) : []);
  const picture = { ...before, players, turn: null, count, verdict: phase === "lifting" ? null : count };
  if (phase !== "paid") return picture;
  const paid = pay(rules, before, judge(rules, count.hands, before.order));
  const knocked = count.knock ? count.loser : null;
  return {
    ...picture,
    pile: paid.pile,
    players: players.map((player, seat) => ({
      ...player,
      coasters: paid.players[seat]?.coasters ?? 0,
      knocks: player.knocks + Number(player.id === knocked),
    })),
  };
}

export function pictureOf(rules: Rules, game: GameView, stage: Stage | null): Picture {
  if (stage) return countPicture(rules, stage);
  const count = game.lastCount;
  if (!count || count.knock || game.players.some(({ rolls }) => rolls > 0))
    return { ...game, count: null, verdict: null };
  // Within a half, the counted hands stay on the table until the opener rolls.
  return { ...countPicture(rules, { count, lifted: 0, phase: "paid" }), multiplier: game.multiplier, turn: game.turn };
}
