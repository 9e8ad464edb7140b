// People who play from someone else's phone.
import { bytesToHex } from "@noble/hashes/utils.js";
import { foldName } from "../../book/people.ts";
import {
  addFromBook,
  addPerson,
  type Club,
  companionsOf,
  freeId,
  isGuarded,
  isMember,
  mayVouch,
  type Person,
  passesLock,
  personById,
  phoneOwnerOf,
} from "../../club/index.ts";
import { bookIfAny, namesIn } from "../book/book.ts";
import { type Context, DENIED, FULL, type Handlers } from "../context.ts";
import { may } from "../permissions.ts";
import { running } from "../state.ts";
import { addRequest } from "./requests.ts";
import { hasFreeSeat, inMatch, isSeated, isWatcher, sitDown } from "./seating.ts";

/** A phone renames only a companion whom it has created, and none whom the host has since made a member, unless it is one. */
export const mayBeRenamed = (club: Club, person: Person): boolean =>
  !person.companion ||
  (person.companion.isOwn && (person.standing !== "member" || isMember(phoneOwnerOf(club, person))));

/** Who is meant by a name: a companion whom this phone has brought before, or someone who has no browser. */
function personMeant({ table, club }: Context, bringer: Person, name: string): Person | undefined {
  const isMeant = (known = "") => foldName(known) === foldName(name);
  const isFree = (person: Person) => isWatcher(table, person) && !(running(table) && inMatch(table, person));
  // The phone would decide who gets their place, so it must be one that may give it away.
  const mayTake = (person: Person) => !isGuarded(club, person) || mayVouch(club, bringer, person);
  return (
    companionsOf(club, bringer).find((person) => isMeant(person.name) || isMeant(person.companion?.typedName)) ??
    club.people.find(
      (person) => !person.tokenHash && !person.bot && isMeant(person.name) && isFree(person) && mayTake(person),
    )
  );
}

/** Someone whom the book has under this name, and whom the table has forgotten. */
function personFromBook(context: Context, name: string): Person | undefined {
  const book = bookIfAny(context);
  const names = book && namesIn(context, book);
  const id = names?.holderOf(name);
  return id && !personById(context.club, id) ? addFromBook(context, { id, name: names?.get(id) ?? name }) : undefined;
}

export function findOrAddCompanion(
  context: Context,
  bringer: Person,
  { name, face }: { name: string; face?: number },
): Person {
  const known = personMeant(context, bringer, name) ?? (isMember(bringer) ? personFromBook(context, name) : undefined);
  const person = known ?? addPerson(context, { id: freeId(context.club, bytesToHex(context.random(8))), name });
  const isOwn = !known || (known.companion?.of === bringer.id && known.companion.isOwn);
  person.companion = { of: bringer.id, typedName: name || person.name, isOwn };
  person.face = face ?? person.face;
  return person;
}

export const companionHandlers: Handlers<"bring"> = {
  bring(context, { tokenHash, person: bringer }, { name, face, ask }) {
    const { table, club, now, effects } = context;
    if (!bringer) return DENIED.not_seated;
    const known = personMeant(context, bringer, name);
    if (isSeated(table, known)) return;
    if (known?.removed) return DENIED.removed;
    if (!passesLock(club, known) && !may(context, bringer, "admit")) {
      if (!ask || !name) return DENIED.locked;
      addRequest(context, {
        t: "companion",
        id: freeId(club, `${tokenHash}:${name}`),
        tokenHash,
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
