// The line that always says what is going on and what is at stake.
import type { TableView } from "../../shared/protocol.ts";
import { type Cup, type GameView, judge, openHand, pay, ranked, rankOf, score } from "../../shared/rules/index.ts";
import { openHands } from "../session/picture.ts";
import { playsIn } from "../session/session.ts";
import { t } from "../texts/index.ts";
import { type Cast, handName, nameIn, sentences } from "./words.ts";

interface Status {
  headline: string;
  detail: string;
}

function ownStatus({ rules, you }: Cast, game: GameView): Status {
  const words = t();
  const cup: Cup = game.players.find(({ id }) => id === you) ?? { rolls: 0, dice: [], kept: [] };
  const headline = words.yourRoll(cup.rolls + 1, game.rollLimit);
  const hand = openHand(cup);
  const worst = ranked(rules, openHands(game, you)).at(-1);
  if (cup.dice.includes(null))
    return { headline, detail: rules.blind === "every" ? words.liftMeansRoll : words.liftOrStay };
  if (hand && rules.blind === "every") return { headline, detail: words.mustRoll };
  if (worst) {
    if (rankOf(rules, worst).kind === "shockOut") return { headline, detail: words.afterShockOut[rules.shockOut] };
    const isSafe = hand && score(rules, hand) > score(rules, worst);
    return { headline, detail: (isSafe ? words.safe : words.beat)(handName(rules, worst)) };
  }
  if (hand) return { headline, detail: rules.setAside === "any" ? words.tapDice : words.rollOrStay };
  return { headline, detail: game.order[0] === you ? words.youOpen : words.allCovered };
}

function stakes({ rules, players }: Cast, game: GameView): string {
  const hands = openHands(game, game.turn);
  if (hands.length === 0) return game.turn === game.order[0] ? t().opens(nameIn(players, game.turn)) : t().allCovered;
  const verdict = judge(rules, hands, game.order);
  const worst = verdict.hands.at(-1);
  const { knock, coasters } = pay(rules, game, verdict);
  return sentences(
    verdict.loser === null ? t().afterShockOut.runnerUp : worst && t().toBeat(handName(rules, worst)),
    knock ? t().halfAtStake : coasters > 0 && t().atStake(coasters),
  );
}

export function statusOf(cast: Cast, table: TableView, game: GameView): Status {
  const { seats, paused, match } = table;
  const words = t();
  const { you } = cast;
  const own = seats.find(({ id }) => id === you);
  const mover = seats.find(({ id }) => id === game.turn && playsIn(table, id));
  const name = nameIn(cast.players, game.turn);
  const isIn = playsIn(table, you);
  if (paused) return { headline: words.paused, detail: mover && mover === own ? words.yourTurn : words.turnOf(name) };
  if (!seats.some(({ bot, connected }) => connected && !bot)) return { headline: words.nobodyHere, detail: "" };
  if (own?.away) return { headline: words.youAreAway, detail: words.turnOf(name) };
  if (own && mover === own)
    return match?.overdue ? { ...ownStatus(cast, game), headline: words.youAreAway } : ownStatus(cast, game);

  const headline = (!mover || mover.away || match?.overdue ? words.tableMoves : words.turnOf)(name);
  const outside = table.waiting.some(({ id }) => id === you)
    ? words.inLine
    : !own && table.locked && words.errors.locked;
  const ownPart =
    own && (isIn ? !game.order.includes(you) && (game.final ? words.youAreSafe : words.youRest) : words.nextGame);
  return { headline, detail: ownPart || outside || stakes(cast, game) };
}
