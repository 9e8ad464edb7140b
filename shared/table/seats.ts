// What anyone may do about their own place.
import { LIMITS } from "../limits.ts";
import type { Refusal } from "../protocol.ts";
import { type Handlers, refuse, type StepContext, type Visitor } from "./context.ts";
import {
  findOrAddPerson,
  hasFreeSeat,
  hasLostPlace,
  nameFor,
  personByKey,
  sitDown,
  standUp,
  waiting,
} from "./people.ts";

function takeSeat(context: StepContext, from: Visitor, wait: boolean): Refusal | undefined {
  const { table, now } = context;
  const known = personByKey(table, from.key);
  if (known && table.seats.includes(known.id)) return;
  if (known?.removed) return refuse("not_now", "The host has to let you back in.", "removed");
  if (table.locked && !known?.seatedAt && known?.id !== table.host) {
    return refuse("not_now", "The table is locked.", "locked");
  }
  if (!hasFreeSeat(table) && !(wait && waiting(table).length < LIMITS.waiting)) {
    return refuse("table_full", "Every seat is taken.");
  }
  const person = findOrAddPerson(context, from);
  table.host ??= person.id;
  if (hasFreeSeat(table)) sitDown(context, person);
  else person.waitingSince ??= now;
}

export const seatHandlers: Handlers<"hello" | "sit" | "stand" | "rename"> = {
  hello(context, from, { watch }) {
    const isNew = !personByKey(context.table, from.key) && !hasLostPlace(context.table, from.key);
    // Whoever gets no seat here watches, which is no refusal.
    if (isNew && !watch) takeSeat(context, from, true);
  },

  sit: (context, from, { wait = false }) => takeSeat(context, from, wait),

  stand({ table }, from) {
    const person = personByKey(table, from.key);
    if (person) standUp(table, person);
  },

  rename(context, from, { name }) {
    const person = personByKey(context.table, from.key);
    if (person) person.name = nameFor(context, name, person);
  },
};
