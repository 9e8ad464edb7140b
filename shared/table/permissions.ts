// For whom a message acts, whether they may send it, and whose allowance of changes pays for it.
import { type Person, personById, personByToken } from "../club/index.ts";
import type { Refusal } from "../protocol.ts";
import { refuse, refuseField } from "../wire/message.ts";
import { type Action, type Context, DENIED, NO_GAME, type Sender, type Visitor } from "./context.ts";
import { rollOf } from "./people/roll.ts";
import { actingHost, isPlaying, phoneIsPlaying, seated } from "./people/seating.ts";
import { type Account, commonAccount } from "./rate-limit.ts";
import { type Deed, isDeed, whyNot } from "./rights.ts";
import { refusalInSeries } from "./series/play.ts";
import { running, type Table } from "./state.ts";

/** The refusal for someone who may not do this. `person` is undefined for someone whom the table does not know. */
export function refusalOf({ table, now }: Context, person: Person | undefined, deed: Deed): Refusal | undefined {
  const seats = seated(table).map(({ id, companion }) => ({ id, with: companion?.of }));
  const denial = whyNot({ ...rollOf(table, now), seats, match: table.match }, person?.id ?? "", deed);
  return denial && DENIED[denial];
}

export const may = (context: Context, person: Person | undefined, deed: Deed): boolean =>
  !refusalOf(context, person, deed);

/** What the running game decides, and no right. */
function refusalInGame(context: Context, sender: Person | undefined, action: Action): Refusal | undefined {
  const { table } = context;
  const game = table.match?.game;
  if ("step" in action) {
    if (game && action.step !== game.step) return refuse("stale_step", `The game is at step ${game.step}.`);
    if (!game?.turn) return NO_GAME;
    const hasTurn = sender?.id === game.turn.player && isPlaying(table, sender);
    return hasTurn ? undefined : refuse("not_your_turn", "It is not your turn.");
  }
  if (action.t === "early" && !isPlaying(table, sender)) {
    return refuse("not_now", "That is for the players of the game.", "not_seated");
  }
  if (action.t !== "finishTurn") return undefined;
  const isKeptWaiting = sender && running(table)?.playForAt && phoneIsPlaying(table, sender);
  return isKeptWaiting ? undefined : refusalOf(context, sender, "keepOrder");
}

/**
 * - `free`: a move, something that is never stored, or something that only undoes a change which was counted.
 * - `common`: the allowance that the whole table shares.
 * - `own`: one that only the sender can use up.
 * - `ownForHost`: `own` for the host or a stand-in, and `common` for anyone else.
 */
type Cost = "free" | "common" | "own" | "ownForHost";

const COSTS: Record<Action["t"], Cost> = {
  hello: "common",
  sync: "free",
  rounds: "free",
  sit: "common",
  askToSit: "common",
  stand: "free",
  rename: "common",
  back: "free",
  // The only claim that is stored is one that needs no approval.
  claim: "free",
  answerClaim: "own",
  useHostKey: "free",

  roll: "free",
  lift: "free",
  cupDown: "free",
  aside: "free",
  shake: "free",
  early: "free",

  bring: "common",
  away: "common",
  learning: "common",
  again: "common",
  pause: "common",
  resume: "free",
  skip: "common",
  react: "free",
  say: "free",
  start: "ownForHost",
  finishTurn: "free",

  configure: "own",
  addBot: "own",
  remove: "free",
  admit: "own",
  // Only unlocking costs, so that a nuisance can always be shut out.
  lock: "own",
  coach: "own",
  order: "own",
  endGame: "free",

  handOver: "own",
  hostKey: "own",
  wipe: "own",
  title: "own",
  merge: "own",
  deleteTable: "own",
  takeOut: "own",
  renameGuest: "own",

  enter: "ownForHost",
  strike: "ownForHost",
  correct: "ownForHost",
  import: "own",
};

/** For whom a visitor acts, or why they may not. */
export function senderOf(context: Context, from: Visitor, action: Action): Sender | Refusal {
  const own = personByToken(context.club, from.tokenHash);
  const as = "as" in action ? action.as : undefined;
  const person = as === undefined ? own : personById(context.club, as);
  if (as !== undefined && !person) return refuseField("as", "is nobody at this table");
  if (person !== own && !(own && person?.companion?.of === own.id)) {
    return { ...refuse("not_now", "as is no companion of the sender.", "not_companion"), field: "as" };
  }
  const { series } = context.table;
  const refusal = isDeed(action.t) ? refusalOf(context, person, action.t) : refusalInGame(context, person, action);
  return (series && refusalInSeries(series, action)) ?? refusal ?? { ...from, person };
}

/** Whose allowance pays for an action that changes what is stored. Null if it is free. */
export function accountFor(table: Table, sender: Person | undefined, action: Action): Account | null {
  const cost = COSTS[action.t];
  if (cost === "free" || (action.t === "lock" && action.locked)) return null;
  const isOwn = cost === "own" || (cost === "ownForHost" && sender?.id === actingHost(table));
  return sender && isOwn ? { by: sender.id, apart: true } : commonAccount(table, sender);
}
