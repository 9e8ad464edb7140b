// For each action: who may send it, and whose allowance of changes pays for it.
import { isProvisional, mayEnter, type Person, personById, personByKey } from "../club/index.ts";
import type { Refusal } from "../protocol.ts";
import { refuse, refuseField } from "../wire/message.ts";
import {
  type Action,
  type Context,
  LOCKED,
  NO_GAME,
  NOT_SEATED,
  REMOVED,
  type Sender,
  STAND_IN,
  type Visitor,
} from "./context.ts";
import { actingHost, isPlaying, isSeated, isWaiting, phoneIsPlaying, withCompanions } from "./people/seating.ts";
import { type Account, commonAccount } from "./rate-limit.ts";
import { refusalInSeries } from "./series/play.ts";
import { running, type Table } from "./state.ts";

/** Gives the refusal for a sender who does not have the role. */
type Role = (context: Context, sender: Person | undefined, action: Action) => Refusal | undefined;

const NOT_HOST: Refusal = refuse("not_host", "Only the host can do that.");
const PROVISIONAL: Refusal = refuse("not_host", "A provisional host cannot do that.", "provisional");

const anyone: Role = () => undefined;

/** A loser who waits for a seat still speaks for the companions who have one. */
const seated: Role = ({ table }, sender) =>
  sender && withCompanions(table, sender).some((one) => isSeated(table, one)) ? undefined : NOT_SEATED;

const player: Role = ({ table }, sender) =>
  isPlaying(table, sender) ? undefined : refuse("not_now", "That is for the players of the game.", "not_seated");

/** The player whose turn it is at the step that they name. */
const mover: Role = ({ table }, sender, action) => {
  const game = table.match?.game;
  if (game && "step" in action && action.step !== game.step)
    return refuse("stale_step", `The game is at step ${game.step}.`);
  if (!game?.turn) return NO_GAME;
  if (sender?.id !== game.turn.player || !isPlaying(table, sender))
    return refuse("not_your_turn", "It is not your turn.");
};

const hostOrStandIn: Role = ({ table }, sender) => (sender?.id === actingHost(table) ? undefined : NOT_HOST);

const host: Role = ({ table, club }, sender) => {
  if (sender?.id !== club.host) return sender?.id === table.standIn ? STAND_IN : NOT_HOST;
};

const fullHost: Role = (context, sender, action) =>
  host(context, sender, action) ?? (isProvisional(context.club, context.now) ? PROVISIONAL : undefined);

const seatedAfterGame: Role = ({ table }, sender) =>
  table.match && isSeated(table, sender) ? undefined : refuse("not_host", "The host starts the game.");

/** Anyone in the game, once the connection of the player whose turn it is has closed. */
const keptWaiting: Role = ({ table }, sender) =>
  sender && running(table)?.playForAt && phoneIsPlaying(table, sender) ? undefined : NOT_HOST;

/** Why someone may not write in the book. It is open to the host, members, and whoever has had a seat or waits for one. */
export function whyNotScribe({ table, club }: Context, sender: Person | undefined): Refusal | undefined {
  if (sender?.removed) return REMOVED;
  if (!sender || !(sender.hasSat || sender.member || sender.id === club.host || isWaiting(table, sender))) {
    return refuse(
      "not_now",
      "The book is for members, and for those who have had a seat or wait for one.",
      "not_seated",
    );
  }
  if (!mayEnter(club, sender)) return LOCKED;
}

/** Someone who has neither role is refused for lacking the first. */
const either =
  (first: Role, second: Role): Role =>
  (...args) =>
    second(...args) && first(...args);

/**
 * - `free`: a move, something that is never stored, or something that only undoes a change which was counted.
 * - `common`: the allowance that the whole table shares.
 * - `own`: one that only the sender can use up.
 * - `ownForHost`: `own` for the host or a stand-in, and `common` for anyone else.
 */
type Cost = "free" | "common" | "own" | "ownForHost";

const PERMISSIONS: Record<Action["t"], [who: Role, cost: Cost]> = {
  hello: [anyone, "common"],
  sync: [anyone, "free"],
  rounds: [anyone, "free"],
  sit: [anyone, "common"],
  askToSit: [anyone, "common"],
  stand: [anyone, "free"],
  rename: [anyone, "common"],
  back: [anyone, "free"],
  // The only claim that is stored is one that takes a place back.
  claim: [anyone, "free"],
  // Each claim names its own approver.
  answerClaim: [anyone, "own"],
  // The key itself is the permission.
  useHostKey: [anyone, "free"],

  roll: [mover, "free"],
  lift: [mover, "free"],
  cupDown: [mover, "free"],
  aside: [mover, "free"],
  shake: [mover, "free"],
  early: [player, "free"],

  bring: [seated, "common"],
  away: [seated, "common"],
  learning: [seated, "common"],
  again: [seated, "common"],
  pause: [seated, "common"],
  resume: [seated, "free"],
  skip: [seated, "common"],
  react: [seated, "free"],
  say: [either(seated, hostOrStandIn), "free"],
  start: [either(seatedAfterGame, hostOrStandIn), "ownForHost"],
  finishTurn: [either(hostOrStandIn, keptWaiting), "free"],

  configure: [hostOrStandIn, "own"],
  addBot: [hostOrStandIn, "own"],
  remove: [hostOrStandIn, "free"],
  admit: [hostOrStandIn, "own"],
  // Only unlocking costs, so that a nuisance can always be shut out.
  lock: [hostOrStandIn, "own"],
  coach: [hostOrStandIn, "own"],
  order: [hostOrStandIn, "own"],
  endGame: [hostOrStandIn, "free"],

  handOver: [fullHost, "own"],
  hostKey: [fullHost, "own"],
  wipe: [fullHost, "own"],
  title: [fullHost, "own"],
  merge: [fullHost, "own"],
  deleteTable: [fullHost, "own"],
  takeOut: [fullHost, "own"],
  renameGuest: [host, "own"],

  // The handlers ask `whyNotScribe`, since a repeated entry is answered for anyone, and the rest depends on the game.
  enter: [anyone, "ownForHost"],
  strike: [anyone, "ownForHost"],
  correct: [anyone, "ownForHost"],
  import: [host, "own"],
};

/** For whom a visitor acts, or why they may not. */
export function senderOf(context: Context, from: Visitor, action: Action): Sender | Refusal {
  const own = personByKey(context.club, from.key);
  const as = "as" in action ? action.as : undefined;
  const person = as === undefined ? own : personById(context.club, as);
  if (as !== undefined && !person) return refuseField("as", "is nobody at this table");
  if (person !== own && !(own && person?.companion?.of === own.id)) {
    return { ...refuse("not_now", "as is no companion of the sender.", "not_companion"), field: "as" };
  }
  const { series } = context.table;
  const refusal = PERMISSIONS[action.t][0](context, person, action) ?? (series && refusalInSeries(series, action));
  return refusal ?? { ...from, person };
}

/** Whose allowance pays for an action that changes what is stored. Null if it is free. */
export function accountFor(table: Table, sender: Person | undefined, action: Action): Account | null {
  const [, cost] = PERMISSIONS[action.t];
  if (cost === "free" || (action.t === "lock" && action.locked)) return null;
  const isOwn = cost === "own" || (cost === "ownForHost" && sender?.id === actingHost(table));
  return sender && isOwn ? { by: sender.id, apart: true } : commonAccount(table, sender);
}
