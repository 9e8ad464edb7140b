// Turns the step from one view to the next into the scenes that show it.
import type { TableView } from "../../../shared/protocol.ts";
import { type Count, type GameView, isCovered, type Rules, rankOf } from "../../../shared/rules/index.ts";
import { dangerOf, liftingOrder } from "./danger.ts";
import {
  countPicture,
  liftingPicture,
  type Picture,
  playerIn,
  restingPicture,
  turnPicture,
  type VerdictMoment,
} from "./picture.ts";

/** How long each moment is shown at the usual pace, in milliseconds. */
export const DURATIONS = {
  rollOff: 1500,
  /** A roll after which the turn goes on. The dice stay in view for as long as their player thinks. */
  roll: 470,
  /** The dice stay at their place afterwards, so they need no time to be read. */
  lastRoll: 470,
  coveredRoll: 330,
  lift: 400,
  cupDown: 80,
  eachCup: 300,
  allCups: 1100,
  /** The last cup before it moves. The reader's own waits longer, for them to lift it. */
  lastCup: 550,
  ownLastCup: 2000,
  eachDie: 520,
  lastDie: 750,
  judged: 300,
  shockOut: 2400,
  paying: 560,
  paid: 260,
  knock: 1700,
  final: 2300,
};

export interface Scene {
  /** The view that the rest of the screen goes by. Until a move has been shown, that is the view before it. */
  view: TableView;
  /** Null between games. */
  picture: Picture | null;
  /** At the usual pace. A page that is behind shortens it. */
  duration: number;
  /** In place of a duration: a result stays for a fixed time, and a shared phone waits for a tap. */
  hold?: "result" | "tap";
  /** The last cup is the reader's. Their tap lifts it, and hurries nothing after it. */
  awaitsLift?: boolean;
}

export interface Viewer {
  /** Whether this device rolls for that player. */
  playsFor(id: string | null): boolean;
  /** Whether a turn of this device's waits for a tap at its end. `next` is on after it, or null if a count follows. */
  waitsToPass(next: string | null): boolean;
}

type Shot = Omit<Scene, "view">;

export function restingScene(view: TableView): Scene {
  const { game, match } = view;
  return { view, picture: match && game?.loser === null ? restingPicture(match.rules, game) : null, duration: 0 };
}

function moveShots(rules: Rules, before: GameView, after: GameView, count: Count | null, viewer: Viewer): Shot[] {
  const position = count?.before ?? after;
  const [was, cup] = [playerIn(before, before.turn), playerIn(position, before.turn)];
  if (!was || !cup) return [];
  const endsTurn = count !== null || after.turn !== before.turn;
  const picture = (moment: Picture["moment"]) => turnPicture(rules, before, position, moment);
  if (cup.rolls === was.rolls) {
    return endsTurn
      ? [{ picture: { ...picture("cupDown"), turn: null, stage: null }, duration: DURATIONS.cupDown }]
      : [{ picture: picture("lift"), duration: DURATIONS.lift }];
  }
  const lastRoll = isCovered(cup) ? DURATIONS.coveredRoll : DURATIONS.lastRoll;
  const roll = { picture: picture("roll"), duration: endsTurn ? lastRoll : DURATIONS.roll };
  const passesOn = endsTurn && viewer.playsFor(cup.id) && viewer.waitsToPass(count ? null : after.turn);
  return passesOn ? [roll, { picture: picture("passOn"), duration: 0, hold: "tap" }] : [roll];
}

/** The cups of a count going up. Neither their order nor their times depend on a die that is still covered. */
function liftingShots(rules: Rules, count: Count, viewer: Viewer): Shot[] {
  const order = liftingOrder(rules, count.before);
  const duration = Math.min(DURATIONS.eachCup, DURATIONS.allCups / order.length);
  const quickly = order.map((_, nth) => ({ picture: liftingPicture(count, "lifting", order.slice(nth)), duration }));
  const last = order.at(-1);
  if (last === undefined) return [];

  const withDice = (shown: number) => liftingPicture(count, "lastCup", [last], shown);
  const danger = dangerOf(rules, withDice(0), last);
  if (danger === 0 || danger === 1) return quickly;
  const awaitsLift = viewer.playsFor(last);
  const dice = playerIn(count.before, last)?.dice.filter((face) => face === null) ?? [];
  return [
    ...quickly.slice(0, -1),
    { picture: withDice(0), duration: awaitsLift ? DURATIONS.ownLastCup : DURATIONS.lastCup, awaitsLift },
    ...dice.map((_, nth) => ({
      picture: withDice(nth + 1),
      duration: nth + 1 < dice.length ? DURATIONS.eachDie : DURATIONS.lastDie,
    })),
  ];
}

function verdictShots(rules: Rules, count: Count): Shot[] {
  const isShockOut = count.hands.some((hand) => rankOf(rules, hand).kind === "shockOut");
  // A Shock Out that costs all coasters shows them flying itself.
  const paying: VerdictMoment[] = count.coasters > 0 && count.source !== "all" ? ["paying"] : [];
  const moments: VerdictMoment[] = [isShockOut ? "shockOut" : "judged", ...paying, count.knock ? "knock" : "paid"];
  return moments.map((moment) => ({ picture: countPicture(rules, count, moment), duration: DURATIONS[moment] }));
}

/** The scenes that lead from `before` to `view`, without the one in which `view` is at rest. */
export function scenesBetween(before: TableView, view: TableView, viewer: Viewer): Scene[] {
  const { game, match } = view;
  if (!game || !match) return [];
  const rest = restingScene(view);
  const announce = (moment: "rollOff" | "final"): Scene[] =>
    rest.picture ? [{ view, picture: { ...rest.picture, moment }, duration: DURATIONS[moment] }] : [];

  const previous = before.match?.serial === match.serial ? before.game : null;
  if (!previous) return game.step === 0 && game.rollOff && !viewer.playsFor(game.turn) ? announce("rollOff") : [];
  if (game.step === previous.step) return [];

  const count = game.lastCount?.round === previous.lastCount?.round ? null : game.lastCount;
  // After "Skip ahead" there are many moves between the two views, and only the last count is shown.
  const move = game.step === previous.step + 1 ? moveShots(match.rules, previous, game, count, viewer) : [];
  const counting = count ? [...liftingShots(match.rules, count, viewer), ...verdictShots(match.rules, count)] : [];
  const scenes = [...move, ...counting].map((shot) => ({ ...shot, view: before }));
  if (game.loser !== null) return [...scenes, { ...rest, hold: "result" }];
  return game.final && !previous.final ? [...scenes, ...announce("final")] : scenes;
}
