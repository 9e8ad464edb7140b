// What anyone may do about their own place.
import { findOrAddPerson, hasLostPlace, makeHost, personByToken, raise, renamePerson } from "../../club/index.ts";
import type { Refusal } from "../../protocol.ts";
import { LIMITS } from "../../wire/limits.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import { type Context, DENIED, FULL, type Handlers, type Visitor } from "../context.ts";
import { refusalOf } from "../permissions.ts";
import { mayBeRenamed } from "./companions.ts";
import { addRequest, askedBy, dropRequests, requestOf } from "./requests.ts";
import { comeBack, hasFreeSeat, isSeated, isWaiting, isWatcher, seatOf, sitDown, standUp } from "./seating.ts";

/** Seats someone. If they are willing to `wait`, a full table puts them in the queue instead. */
export function takeSeat(context: Context, from: Visitor, { wait }: { wait?: boolean }): Refusal | undefined {
  const { table, club, now } = context;
  const known = personByToken(club, from.tokenHash);
  if (isSeated(table, known)) return;
  const refusal = refusalOf(context, known, "sit");
  if (refusal) return refusal;
  if (!hasFreeSeat(table) && !(wait && table.queue.length < LIMITS.waiting)) return FULL;
  if (known && from.renamed && isWatcher(table, known)) renamePerson(context, known, from.name);
  const person = findOrAddPerson(context, from);
  person.face = from.face ?? person.face;
  raise(person, "guest");
  if (club.host === null) makeHost(club, person);
  if (hasFreeSeat(table)) sitDown(context, person);
  else if (!isWaiting(table, person)) table.queue = [...table.queue, { id: person.id, since: now }];
}

/** Sits down or waits. At a locked table, it asks the host to be let in. */
function askToSit(context: Context, from: Visitor): Refusal | undefined {
  const refusal = takeSeat(context, from, { wait: true });
  if (refusal !== DENIED.locked) return refusal;
  addRequest(context, { t: "admission", ...askedBy(context, from) });
  context.effects.asked = true;
}

export const seatHandlers: Handlers<"hello" | "sit" | "askToSit" | "stand" | "rename" | "away" | "back" | "learning"> =
  {
    hello(context, from, { watch }) {
      const { club } = context;
      const isNew = !from.person && !context.table.series && !hasLostPlace(club, from.tokenHash);
      // A tournament seats its players before they come, and so before they have chosen a face.
      if (from.person && isSeated(context.table, from.person)) from.person.face ??= from.face ?? null;
      // Whoever gets no seat here watches, which is no refusal. A second tab must not undo a claim.
      if (isNew && !watch && !(club.locked && requestOf(context, from.tokenHash)?.t === "claim"))
        askToSit(context, from);
    },

    sit: takeSeat,
    askToSit,

    stand(context, { tokenHash, person }) {
      if (person) standUp(context, person);
      dropRequests(context, (request) => request.t === "admission" && request.tokenHash === tokenHash);
    },

    /** A watcher's new name and face are not stored. They stay with their socket until they sit down. */
    rename(context, { tokenHash, person }, { name, face }) {
      if (name === undefined && face === undefined) return refuseField("name", "or face must be given", "name");
      if (person?.removed) return DENIED.removed;
      if (person && name !== undefined && name !== person.name && !mayBeRenamed(context.club, person)) {
        return refuse("not_now", "The table knew this person before, so this phone cannot rename them.", "keeps_name");
      }
      if (person && !isWatcher(context.table, person)) {
        if (name !== undefined) renamePerson(context, person, name);
        person.face = face ?? person.face;
      }
      const request = requestOf(context, tokenHash);
      if (person || !request) return;
      const changed = { ...request, name: name || request.name, face: face ?? request.face };
      context.requests = context.requests.map((other) => (other === request ? changed : other));
    },

    away({ table }, { person }) {
      const seat = seatOf(table, person?.id);
      if (seat) Object.assign(seat, { away: true, steppedOut: true, unreachedAt: null });
    },

    back({ table }, { person }) {
      if (person) comeBack(table, person);
    },

    learning({ table }, { person }, { on }) {
      const seat = seatOf(table, person?.id);
      if (seat) seat.learning = on;
    },
  };
