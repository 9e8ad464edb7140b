// What anyone may do about their own place.
import { LIMITS } from "../limits.ts";
import type { Refusal } from "../protocol.ts";
import { type Handlers, LOCKED, REMOVED, refuse, type StepContext, type Visitor } from "./context.ts";
import {
  hasFreeSeat,
  hasLostPlace,
  isWatcher,
  mayEnter,
  nameFor,
  personByKey,
  sitDown,
  standUp,
  waiting,
} from "./people.ts";
import { addRequest, dropRequests, requestOf } from "./requests.ts";
import { findOrAddPerson } from "./roster.ts";

/** Seats someone. If they are willing to `wait`, a full table puts them in the queue instead. */
export function takeSeat(context: StepContext, from: Visitor, wait: boolean): Refusal | undefined {
  const { table, now } = context;
  const known = personByKey(table, from.key);
  if (known && table.seats.includes(known.id)) return;
  if (known?.removed) return REMOVED;
  if (!mayEnter(table, known)) return LOCKED;
  if (!hasFreeSeat(table) && !(wait && waiting(table).length < LIMITS.waiting)) {
    return refuse("table_full", "Every seat is taken.");
  }
  if (known && from.renamed && isWatcher(table, known)) known.name = nameFor(context, from.name, known);
  const person = findOrAddPerson(context, from);
  table.host ??= person.id;
  if (hasFreeSeat(table)) sitDown(context, person);
  else person.waitingSince ??= now;
}

/** Sits down or waits. At a locked table, it asks the host to be let in. */
function askToSit(context: StepContext, from: Visitor): Refusal | undefined {
  const refusal = takeSeat(context, from, true);
  if (refusal !== LOCKED) return refusal;
  addRequest(context, from, null);
  context.effects.asked = true;
}

export const seatHandlers: Handlers<"hello" | "sit" | "askToSit" | "stand" | "rename"> = {
  hello(context, from, { watch }) {
    const { table } = context;
    const isNew = !personByKey(table, from.key) && !hasLostPlace(table, from.key);
    // Whoever gets no seat here watches, which is no refusal. A second tab must not undo a claim.
    if (isNew && !watch && !(table.locked && requestOf(table, from.key)?.seat)) askToSit(context, from);
  },

  sit: (context, from, { wait = false }) => takeSeat(context, from, wait),

  askToSit,

  stand({ table }, from) {
    const person = personByKey(table, from.key);
    if (person) standUp(table, person);
    dropRequests(table, ({ key, seat }) => key === from.key && seat === null);
  },

  /** A watcher's new name is not stored. It stays with their socket until they sit down. */
  rename(context, from, { name }) {
    const { table } = context;
    const person = personByKey(table, from.key);
    if (person?.removed) return REMOVED;
    if (person && !isWatcher(table, person)) person.name = nameFor(context, name, person);
    if (!person && name)
      table.requests = table.requests.map((asked) => (asked.key === from.key ? { ...asked, name } : asked));
  },
};
