import { personById, personByToken } from "../club/index.ts";
import type { Refusal } from "../protocol.ts";
import { TOO_MANY_CHANGES } from "../wire/allowance.ts";
import type { TokenHash } from "../wire/identity.ts";
import { entryHandlers } from "./book/entries.ts";
import { importHandlers } from "./book/import.ts";
import { mendingHandlers } from "./book/mending.ts";
import type { Action, Context, Effects, Handlers, SeatRequest, Sender, Visitor, World } from "./context.ts";
import { commit, draftOf, same } from "./draft.ts";
import { claimHandlers } from "./people/claims.ts";
import { companionHandlers } from "./people/companions.ts";
import { hostHandlers } from "./people/host.ts";
import { isEveryoneSettled, updatePresence } from "./people/presence.ts";
import { wasGranted } from "./people/requests.ts";
import { seatHandlers } from "./people/seats.ts";
import { accountFor, senderOf } from "./permissions.ts";
import { againHandlers, settleAgain } from "./play/again.ts";
import { nextOwnMoveAt, setDeadline } from "./play/clock.ts";
import { moveHandlers, moveOnDeadline } from "./play/moves.ts";
import { talkHandlers } from "./play/talk.ts";
import { type Account, charge, commonAccount, mayChange } from "./rate-limit.ts";
import { reconcile } from "./reconcile.ts";
import { settleSeries } from "./series/play.ts";
import { type Match, running, type Table } from "./state.ts";
import { waitsWith } from "./waits.ts";

export type TableEvent =
  /** For a `hello`, `online` does not yet count the socket that it came on. */
  | { t: "message"; from: Visitor; message: Action }
  /** Time has passed, or a socket has closed. */
  | { t: "wake" };

/** How things stand part of the way through an event. */
interface Progress {
  /** The same table back means that nothing in it has changed. Time may change it even when a message is refused. */
  table: Table;
  /** What the sockets ask for from now on. It is the world's own list if none has changed. */
  requests: readonly SeatRequest[];
  effects: Effects;
  refusal?: Refusal;
}

export interface Outcome extends Omit<Progress, "effects">, Effects {
  /** False if all that changed can be rebuilt from the open sockets. Keep `table` in memory all the same. */
  store: boolean;
  /** If the event held several moves: the table after each but the last. Everyone gets a view of each. */
  steps: Table[];
  /** Whether everyone needs a new view. */
  isNews: boolean;
  /** The tokens whose request has ended without getting what it asked for. */
  declined: TokenHash[];
}

const handlers: Handlers<Action["t"]> = {
  ...seatHandlers,
  ...companionHandlers,
  ...claimHandlers,
  ...hostHandlers,
  ...moveHandlers,
  ...againHandlers,
  ...talkHandlers,
  ...entryHandlers,
  ...mendingHandlers,
  ...importHandlers,
  sync: () => undefined,
};
type Handler = (context: Context, from: Sender, action: Action) => Refusal | undefined;

function contextFor({ table: original, requests, effects }: Progress, world: World): Context {
  const { now, online, closed, random, seed, changesPerMinute, book } = world;
  const table = draftOf(original);
  const { club } = table;
  const waits = waitsWith(world.waits);
  return {
    now,
    online,
    closed,
    random,
    seed,
    changesPerMinute,
    book,
    waits,
    table,
    club,
    requests,
    effects: { ...effects },
  };
}

/** Draws the consequences of what has been done to the draft of `before`. */
function settle(context: Context, before: Table): Progress {
  if (before.series) settleSeries(context, before.series, before);
  else {
    // A move in the middle of a game seats nobody and connects nobody, and the event has begun with a look at both.
    const isMidGameMove = running(before) && running(context.table) && context.table.match?.game !== before.match?.game;
    if (!isMidGameMove) reconcile(context);
    settleAgain(context);
    setDeadline(context, before);
  }
  return { table: commit(context.table, before), requests: context.requests, effects: context.effects };
}

function act(before: Progress, world: World, from: Visitor, action: Action): Progress {
  const context = contextFor(before, world);
  const sender = senderOf(context, from, action);
  const refusal = "code" in sender ? sender : (handlers[action.t] as Handler)(context, sender, action);
  if (refusal) return { ...before, refusal };
  const after = settle(context, before.table);
  if (after.table === before.table) return after;
  const account = accountFor(before.table, personByToken(before.table.club, from.tokenHash), action);
  if (account && !mayChange(before.table, account, world)) return { ...before, refusal: TOO_MANY_CHANGES };
  if (account) charge(after.table, account, world);
  return after;
}

/** Why a visitor may not do something, if they may not. It spares work that the action needs beforehand. */
export function refusalFor(table: Table, world: World, from: Visitor, action: Action): Refusal | undefined {
  const sender = senderOf(contextFor({ table, requests: [], effects: {} }, world), from, action);
  return "code" in sender ? sender : undefined;
}

/**
 * Makes the move whose deadline has come. After any move, the table's own follow at once, up to a person's turn or the
 * next count, so that all share one stored row. `steps` gets the table as it was after each move but the last.
 */
function makeOwnMoves(start: Progress, world: World, original: Table, steps: Table[]): Progress {
  const { now } = world;
  for (let progress = start; ; ) {
    const { table } = progress;
    const hasMoved = table.match?.game !== original.match?.game;
    const isDue = (table.match?.deadline ?? Number.POSITIVE_INFINITY) <= now;
    const at = hasMoved ? nextOwnMoveAt(table, now, waitsWith(world.waits)) : isDue ? now : null;
    if (at === null) return progress;
    if (hasMoved) steps.push(table);
    const context = contextFor(progress, world);
    const match = context.table.match as Match;
    moveOnDeadline(context, match);
    match.movedAt = at;
    progress = { ...settle(context, table), refusal: start.refusal };
  }
}

/**
 * A hello first looks at the table without its sender. If nobody else is connected, as after a restart, that clears
 * the old deadline, and the game goes on with a fresh timer.
 */
function withoutSender(start: Progress, world: World): Progress {
  const context = contextFor(start, world);
  updatePresence(context);
  setDeadline(context, start.table);
  return { ...start, table: context.table };
}

/** Who pays if all that has happened is that someone connected or disconnected. */
function presenceAccount(before: Table, after: Table): Account | undefined {
  const essentials = ({ seats, club, again, started, match }: Table) => [
    seats.map(({ id }) => id),
    club.host,
    again,
    started,
    match === null,
  ];
  if (!same(essentials(before), essentials(after))) return undefined;
  const awaited = ({ queue, absences }: Table) => [...queue, ...absences].map(({ id }) => id);
  const [was, is] = [awaited(before), awaited(after)];
  const id = was.find((id) => !is.includes(id)) ?? is.find((id) => !was.includes(id));
  return id === undefined ? undefined : commonAccount(before, personById(before.club, id));
}

/** Gives the table as it is after one event, and what to store and send. It changes none of its arguments. */
export function apply(table: Table, event: TableEvent, given: World): Outcome {
  const { now, requests = [], closed = [] } = given;
  const sent = event.t === "message" ? event : undefined;
  const greeting = sent?.message.t === "hello" ? sent.from.tokenHash : undefined;
  const untouched = { table, requests, effects: {} };
  const start = greeting ? withoutSender(untouched, given) : untouched;
  const world: World = greeting
    ? { ...given, online: (tokenHash) => (tokenHash === greeting ? now : given.online(tokenHash)) }
    : given;

  // The usual case during a game: nobody has come or gone, so there is nothing to catch up on before the message.
  const isUpToDate = sent && !greeting && running(table) && !table.series && isEveryoneSettled(table, world);
  const present = isUpToDate ? start : settle(contextFor(start, world), start.table);
  // The message is handled before the deadline, so that a player's own move wins over an alarm that is late.
  const answered = sent ? act(present, world, sent.from, sent.message) : present;
  const steps: Table[] = [];
  const after = makeOwnMoves(answered, world, table, steps);
  const next = commit(after.table, table);

  const lapsed = closed.flatMap(({ request }) => request ?? []);
  const ended = [...requests, ...lapsed].filter(
    ({ tokenHash }) => !after.requests.some((request) => request.tokenHash === tokenHash),
  );
  const outcome = {
    table: next,
    requests: after.requests,
    refusal: after.refusal,
    steps,
    store: next !== table,
    isNews: next !== table || after.requests !== requests || ended.length > 0,
    declined: ended.filter((request) => !wasGranted(next, request)).map(({ tokenHash }) => tokenHash),
    ...after.effects,
  };
  if (next === table) return outcome;

  // Connecting and disconnecting cannot be refused. Over the rate limit we skip the write instead, because presence is
  // rebuilt from the open sockets on the next event.
  const account = after.table === present.table ? presenceAccount(table, next) : undefined;
  if (account && !mayChange(table, account, world)) return { ...outcome, store: false };
  if (account) charge(next, account, world);
  next.changedAt = now;
  return outcome;
}
