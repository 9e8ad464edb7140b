// Getting a place back in another browser, where the token is missing: by a claim, or with the host's key.
import {
  barLaterKeys,
  companionsOf,
  forget,
  giveKey,
  holdsOffice,
  idOf,
  isFullHost,
  isProvisional,
  isShutOut,
  makeHost,
  makeProvisional,
  mayClaim,
  type Person,
  personById,
  personByKey,
  phoneOwnerOf,
  placeOwedTo,
} from "../../club/index.ts";
import { keyFits, newHostKey, WRONG_KEY } from "../../wire/host-key.ts";
import type { KeyHash } from "../../wire/identity.ts";
import { TIMES } from "../../wire/limits.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import { passEntriesOn } from "../book/book.ts";
import { type Context, type Handlers, LOCKED, REMOVED } from "../context.ts";
import { forgive } from "../rate-limit.ts";
import { addRequest, askedBy, dropRequests } from "./requests.ts";
import { comeBack, isSeated, sitDown, standUp } from "./seating.ts";

/** A token leaves its place for the holder's. Its seat, companions and role come along, and a new place is forgotten. */
function leavePlace(context: Context, previous: Person, holder: Person): void {
  const { table, club, now } = context;
  for (const person of companionsOf(club, previous)) person.companion &&= { ...person.companion, of: holder.id };
  const hadSeat = isSeated(table, previous);
  const waitingSince = table.queue.find(({ id }) => id === previous.id)?.since ?? null;
  standUp(context, previous);
  if (!isSeated(table, holder)) {
    if (hadSeat) sitDown(context, holder);
    else holder.seatOwedSince ??= waitingSince;
  }
  if (club.host === previous.id) club.host = holder.id;
  holder.member ||= previous.member;
  holder.hasSat ||= previous.hasSat;
  Object.assign(previous, { key: null, member: false });
  const isNew = !previous.finished || now - previous.addedAt < TIMES.newPlace;
  if (isNew && !holdsOffice(club, previous)) forget(club, previous);
}

/** Gives the holder's place to `key`. The seat, the score and the host role belong to the place, and so move along. */
function handPlaceTo(context: Context, holder: Person, key: KeyHash, oldKey: { mayReturn: boolean }): void {
  const { table, club, effects } = context;
  const keys = holder.key ? [key, holder.key] : [key];
  const previous = personByKey(club, key);
  passEntriesOn(context, idOf(club, key), holder.id);
  giveKey(context, holder, key, oldKey);
  if (previous) leavePlace(context, previous, holder);
  comeBack(table, holder);
  // The old token's request goes too, because it bears the id that now is someone else's.
  dropRequests(
    context,
    (request) => keys.includes(request.key) || (request.t === "claim" && request.seat === holder.id),
  );
  effects.rekeyed = keys;
}

/** Whoever has held the place since has no right to it, and what they spent of its allowance is forgiven. */
function dispossess(context: Context, holder: Person, key: KeyHash): void {
  forgive(context.table, holder.id);
  if (holder.key !== key) handPlaceTo(context, holder, key, { mayReturn: false });
}

function takePlaceBack(context: Context, holder: Person, key: KeyHash): void {
  const { club, now } = context;
  const isHost = holder.id === club.host;
  const wasFullHost = holder.formerKeys.some((former) => former.key === key && former.wasFullHost);
  barLaterKeys(holder, key);
  dispossess(context, holder, key);
  if (isHost && wasFullHost) makeHost(club, holder);
  else if (isHost && !isProvisional(club, now)) makeProvisional(context);
}

export const claimHandlers: Handlers<"claim" | "answerClaim" | "hostKey" | "useHostKey"> = {
  claim(context, from, { id }) {
    const { club, effects } = context;
    if (id === null) return void dropRequests(context, ({ t, key }) => t === "claim" && key === from.key);
    const holder = personById(club, id);
    if (!holder || holder.bot || phoneOwnerOf(club, holder) === from.person) {
      return refuseField("id", "is nobody else's place here");
    }
    if (from.person?.removed) return REMOVED;
    if (!mayClaim(club, from.key, holder)) return holder.removed ? REMOVED : LOCKED;
    if (placeOwedTo(club, from.key) === holder && !isShutOut(club, holder)) {
      return void takePlaceBack(context, holder, from.key);
    }
    addRequest(context, { t: "claim", ...askedBy(context, from), seat: holder.id, approver: null });
    effects.asked = true;
  },

  answerClaim(context, from, { id, seat, approve }) {
    const { club, requests } = context;
    const claim = requests
      .filter((asked) => asked.t === "claim")
      .find((asked) => asked.id === id && asked.seat === (seat ?? asked.seat));
    const holder = personById(club, claim?.seat);
    if (!claim || !holder) return refuse("not_now", "Nobody with that id is asking for that place.");
    if (idOf(club, from.key) !== claim.approver) return refuse("not_host", "That is for someone else to decide.");
    dropRequests(context, (request) => request === claim);
    if (!approve) return;
    if (isShutOut(club, holder)) Object.assign(holder, { removed: false, admitted: true });
    if (isFullHost(context, from.person)) holder.member = true;
    if (placeOwedTo(club, claim.key) === holder) return void takePlaceBack(context, holder, claim.key);
    const isOwnDecision = from.person === holder;
    const takesRole = holder.id === club.host && !isOwnDecision;
    handPlaceTo(context, holder, claim.key, { mayReturn: !isOwnDecision });
    if (takesRole) makeProvisional(context);
  },

  hostKey({ table, club, random, effects }, from) {
    const { hash, reply } = newHostKey(table.code, random);
    club.hostKey = { hash, madeBy: idOf(club, from.key) };
    effects.reply = reply;
  },

  useHostKey(context, from, { key }) {
    const { table, club } = context;
    const maker = keyFits(table.code, key, club.hostKey?.hash) && personById(club, club.hostKey?.madeBy);
    if (!maker) return WRONG_KEY;
    barLaterKeys(maker);
    maker.removed = false;
    dispossess(context, maker, from.key);
    makeHost(club, maker);
  },
};
