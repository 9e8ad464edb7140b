import type { ClientMessage, Refusal } from "../protocol.ts";
import { againHandlers, settleAgain } from "./again.ts";
import { accountFor, charge, commonAccount, mayChange } from "./allowance.ts";
import { bookHandlers } from "./book.ts";
import { claimHandlers } from "./claims.ts";
import { setDeadline } from "./clock.ts";
import { type Effects, type Handlers, refuse, type StepContext, type Visitor, type World } from "./context.ts";
import { draftOf, needsStoring, same, sameTable } from "./draft.ts";
import { hostHandlers, isForHost } from "./host.ts";
import { moveHandlers, moveOnDeadline } from "./moves.ts";
import { actingHost, isWatcher, personById, personByKey } from "./people.ts";
import { reconcile, updatePresence } from "./presence.ts";
import { seatHandlers } from "./seats.ts";
import { type Person, running, type Table } from "./state.ts";
import { talkHandlers } from "./talk.ts";

export type TableEvent =
  /** For a `hello`, `online` does not yet count the socket that it came on. */
  | { t: "message"; from: Visitor; message: ClientMessage }
  /** A socket has closed or pinged. */
  | { t: "presence" }
  | { t: "wake" };

export interface Outcome extends Effects {
  /** The same table back means that nothing has changed. Time may change it even when the message is refused. */
  table: Table;
  /** False if all that changed can be rebuilt from the open sockets. Keep `table` in memory all the same. */
  store: boolean;
  refusal?: Refusal;
}

const TOO_MANY_CHANGES = refuse("slow_down", "Too many changes in a minute.");

const handlers: Handlers<ClientMessage["t"]> = {
  ...seatHandlers,
  ...claimHandlers,
  ...hostHandlers,
  ...moveHandlers,
  ...againHandlers,
  ...talkHandlers,
  ...bookHandlers,
  sync: () => undefined,
};

/** Lets `change` work on a draft, draws the consequences, and gives `table` itself back if it all came to nothing. */
function step(table: Table, world: World, effects: Effects, change: (context: StepContext) => void): Table {
  const context = { ...world, table: draftOf(table), effects };
  change(context);
  reconcile(context);
  settleAgain(context);
  setDeadline(context.table, table, world);
  return sameTable(context.table, table) ? table : context.table;
}

function handle(table: Table, world: World, from: Visitor, message: ClientMessage): Omit<Outcome, "store"> {
  const sender = personByKey(table, from.key);
  if (isForHost(message) && sender?.id !== actingHost(table)) {
    return { table, refusal: refuse("not_host", "Only the host can do that.") };
  }
  const handler = handlers[message.t] as (
    context: StepContext,
    from: Visitor,
    message: ClientMessage,
  ) => Refusal | undefined;
  const effects: Effects = {};
  let refusal: Refusal | undefined;
  const next = step(table, world, effects, (context) => {
    refusal = handler(context, from, message);
    if (effects.rekeyed) updatePresence(context);
  });
  if (refusal) return { table, refusal };
  const account = accountFor(table, sender, message);
  if (account && needsStoring(table, next)) {
    if (!mayChange(table, account, world)) return { table, refusal: TOO_MANY_CHANGES };
    charge(next, account, world);
  }
  return { table: next, ...effects };
}

/** The person who connected or disconnected, provided that nothing followed from it that must be stored. */
function whosePresenceChanged(before: Table, after: Table): Person | undefined {
  const essentials = ({ seats, host, again, started, match }: Table) => [seats, host, again, started, match === null];
  if (!same(essentials(before), essentials(after))) return undefined;
  return before.people.find(
    (person) => !isWatcher(before, person) && personById(after, person.id)?.goneAt !== person.goneAt,
  );
}

/** Gives the table as it is after one event, and what to store and send. It changes none of its arguments. */
export function apply(table: Table, event: TableEvent, world: World): Outcome {
  const { now } = world;
  const sent = event.t === "message" ? event : undefined;
  let next = table;
  if (sent?.message.t === "hello") {
    // First look at the table without the sender. If nobody else is connected, as after a restart, that clears the old
    // deadline, and the game goes on with a fresh timer.
    next = draftOf(table);
    updatePresence({ ...world, table: next, effects: {} });
    setDeadline(next, table, world);
  }
  const present = step(next, world, {}, (context) => updatePresence(context, sent?.from.key));

  // The message is handled before the deadline, so that a player's own move wins over an alarm that is late.
  const outcome: Omit<Outcome, "store"> = sent ? handle(present, world, sent.from, sent.message) : { table: present };
  next = outcome.table;
  if ((next.match?.deadline ?? Number.POSITIVE_INFINITY) <= now) {
    next = step(next, world, outcome, (context) => {
      const match = running(context.table);
      if (match) moveOnDeadline(context, match);
    });
  }
  if (sameTable(next, table)) return { ...outcome, table, store: false };
  if (!needsStoring(table, next)) return { ...outcome, table: next, store: false };

  // Connecting and disconnecting cannot be refused. Over the rate limit we skip the write instead, because presence is
  // rebuilt from the open sockets on the next event.
  const cameOrWent = needsStoring(present, next) ? undefined : whosePresenceChanged(table, next);
  if (cameOrWent) {
    const account = commonAccount(table, cameOrWent);
    if (!mayChange(table, account, world)) return { ...outcome, table: next, store: false };
    charge(next, account, world);
  }
  next.changedAt = now;
  return { ...outcome, table: next, store: true };
}
