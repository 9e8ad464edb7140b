import { ranked, rankOf, worth } from "./hand.ts";
import type { Rules } from "./options.ts";
import type { Count, PlayedHand, Player } from "./types.ts";

export interface Verdict {
  hands: PlayedHand[];
  winner: string;
  loser: string | null;
  /** In coasters, before the multiplier. It is infinite when a Shock Out gives the loser all there are. */
  worth: number;
}

/** Who wins and loses a round. `played` is in turn order, and shorter than `order` after a sudden Shock Out. */
export function judge(rules: Rules, played: PlayedHand[], order: string[]): Verdict {
  const hands = ranked(rules, played);
  const winner = hands[0]?.player ?? "";
  const atRisk =
    rules.shockOut === "runnerUp" ? hands.filter((hand) => rankOf(rules, hand).kind !== "shockOut") : hands;
  const [best] = atRisk;
  if (!best) return { hands, winner, loser: null, worth: 0 };
  // After the opener's sudden Shock Out nobody else has a hand. They all tie, so the last in turn order loses.
  const loser = hands.length === 1 ? order.at(-1) : hands.at(-1)?.player;
  return { hands, winner, loser: loser ?? null, worth: worth(rankOf(rules, best)) };
}

export interface Stakes {
  pile: number;
  multiplier: number;
  players: Player[];
}

export interface Payment extends Pick<Count, "coasters" | "knock" | "source" | "due"> {
  pile: number;
  players: Player[];
}

/** Moves the coasters of a round, and says whether that ends the half. */
export function pay(rules: Rules, stakes: Stakes, verdict: Omit<Verdict, "hands">): Payment {
  const { pile, multiplier, players } = stakes;
  const { winner, loser } = verdict;
  if (loser === null) return { pile, players, coasters: 0, knock: false, source: null, due: 0 };

  const due = verdict.worth * multiplier;
  const all = !Number.isFinite(due);
  const givenBy = ({ id, coasters }: Player): number => {
    if (id === loser || rules.half === "pile") return 0;
    if (all) return coasters;
    return pile === 0 && id === winner ? Math.min(due, coasters) : 0;
  };
  const fromPile = Math.min(due, pile);
  const coasters = players.reduce((sum, player) => sum + givenBy(player), fromPile);
  const paid = players.map((player) => ({
    ...player,
    coasters: player.coasters + (player.id === loser ? coasters : -givenBy(player)),
  }));
  const holders = paid.filter((player) => player.coasters > 0).length;
  return {
    pile: pile - fromPile,
    players: paid,
    coasters,
    knock: fromPile === pile && (rules.half === "pile" || holders === 1),
    source: all ? "all" : pile > 0 ? "pile" : "winner",
    due: all ? coasters : due,
  };
}
