// People who play from someone else's phone.
import { bytesToHex } from "@noble/hashes/utils.js";
import { foldName } from "../../book/people.ts";
import {
  addGuest,
  addPerson,
  companionsOf,
  freeId,
  mayEnter,
  mayVouch,
  type Person,
  personById,
} from "../../club/index.ts";
import { bookIfAny, namesIn } from "../book/book.ts";
import { type Context, FULL, type Handlers, LOCKED, NOT_SEATED, REMOVED } from "../context.ts";
import { running } from "../state.ts";
import { addRequest } from "./requests.ts";
import { actingHost, hasFreeSeat, inMatch, isSeated, isWatcher, sitDown } from "./seating.ts";

/** Who is meant by a name: a companion whom this phone has brought before, or someone who has no browser. */
function personMeant({ table, club }: Context, bringer: Person, name: string): Person | undefined {
  const isMeant = (known = "") => foldName(known) === foldName(name);
  const isFree = (person: Person) => isWatcher(table, person) && !(running(table) && inMatch(table, person));
  return (
    companionsOf(club, bringer).find((person) => isMeant(person.name) || isMeant(person.companion?.typedName)) ??
    // The phone would decide who gets their place, so it must be one that may vouch for them.
    club.people.find(
      (person) =>
        !person.key && !person.bot && isMeant(person.name) && isFree(person) && mayVouch(club, bringer, person),
    )
  );
}

/** Someone whom the book has under this name, and whom the table has forgotten. */
function guestFromBook(context: Context, name: string): Person | undefined {
  const book = bookIfAny(context);
  const names = book && namesIn(context, book);
  const id = names?.holderOf(name);
  return id && !personById(context.club, id) ? addGuest(context, { id, name: names?.get(id) ?? name }) : undefined;
}

export function findOrAddCompanion(
  context: Context,
  bringer: Person,
  { name, face }: { name: string; face?: number },
): Person {
  const person =
    personMeant(context, bringer, name) ??
    guestFromBook(context, name) ??
    addPerson(context, { id: freeId(context.club, bytesToHex(context.random(8))), name });
  person.companion = { of: bringer.id, typedName: name || person.name };
  person.face = face ?? person.face;
  return person;
}

export const companionHandlers: Handlers<"bring"> = {
  bring(context, { key, person: bringer }, { name, face, ask }) {
    const { table, club, now, effects } = context;
    if (!bringer) return NOT_SEATED;
    const known = personMeant(context, bringer, name);
    if (isSeated(table, known)) return;
    if (known?.removed) return REMOVED;
    if (!mayEnter(club, known) && bringer.id !== actingHost(table)) {
      if (!ask || !name) return LOCKED;
      addRequest(context, {
        t: "companion",
        id: freeId(club, `${key}:${name}`),
        key,
        name,
        face,
        at: now,
        with: bringer.id,
      });
      effects.asked = true;
      return;
    }
    if (!hasFreeSeat(table)) return FULL;
    sitDown(context, findOrAddCompanion(context, bringer, { name, face }));
  },
};
