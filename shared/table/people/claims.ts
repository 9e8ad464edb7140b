// Getting a place back in another browser, where the token is missing: by a claim, or with the host's key.
import {
  companionsOf,
  type FormerToken,
  giveToken,
  idOf,
  isFullHost,
  isMember,
  isOwed,
  isShutOut,
  letIn,
  makeHost,
  mayClaim,
  notePromotion,
  type Person,
  personById,
  personByToken,
  phoneOwnerOf,
  provisionalEnd,
  raise,
  rightToReturn,
  withoutRight,
} from "../../club/index.ts";
import { keyFits, newHostKey, WRONG_KEY } from "../../wire/host-key.ts";
import type { TokenHash } from "../../wire/identity.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import { passEntriesOn } from "../book/book.ts";
import { joinPlaces } from "../book/merge.ts";
import { type Context, DENIED, type Handlers } from "../context.ts";
import { forgive } from "../rate-limit.ts";
import { addRequest, approversOf, askedBy, dropRequests, isOpen } from "./requests.ts";
import { comeBack, isSeated, sitDown, standUp } from "./seating.ts";

/** On what terms a place goes to another token. */
interface Terms {
  /** The token that loses the place has not agreed. */
  mayReturn: boolean;
  /** It is certain enough that both places are one human's, so the games of the token's last place come along. */
  joins: boolean;
}

/** A token leaves its place for the holder's. Its seat, companions, standing and role come along. */
function leavePlace(context: Context, previous: Person, holder: Person): void {
  const { table, club } = context;
  for (const person of companionsOf(club, previous)) person.companion &&= { ...person.companion, of: holder.id };
  const hadSeat = isSeated(table, previous);
  const waitingSince = table.queue.find(({ id }) => id === previous.id)?.since ?? null;
  standUp(context, previous);
  if (!isSeated(table, holder)) {
    if (hadSeat) sitDown(context, holder);
    else holder.seatOwedSince ??= waitingSince;
  }
  notePromotion(club, previous, holder);
  if (club.host === previous.id) club.host = holder.id;
  raise(holder, previous.standing);
  previous.tokenHash = null;
}

/** Gives the holder's place to this token. The seat, the score and the host's role belong to the place, and so move along. */
function handPlaceTo(context: Context, holder: Person, tokenHash: TokenHash, { mayReturn, joins }: Terms): void {
  const { table, club, effects } = context;
  const tokens = holder.tokenHash ? [tokenHash, holder.tokenHash] : [tokenHash];
  const previous = personByToken(club, tokenHash);
  passEntriesOn(context, idOf(club, tokenHash), holder);
  for (const person of mayReturn ? companionsOf(club, holder) : [])
    person.companion &&= { ...person.companion, isOwn: false };
  giveToken(club, holder, tokenHash, { mayReturn });
  if (holder.id === club.host && mayReturn) club.provisionalUntil = provisionalEnd(context);
  if (previous) leavePlace(context, previous, holder);
  // The games of a place that someone else may take back are not the claimant's to bring.
  if (previous && joins && !isOwed(previous)) previous.joins = holder.id;
  joinPlaces(context);
  comeBack(table, holder);
  // The old token's request goes too, because it bears the id that now is someone else's.
  dropRequests(
    context,
    (request) => tokens.includes(request.tokenHash) || (request.t === "claim" && request.seat === holder.id),
  );
  effects.rewelcomed = [...(effects.rewelcomed ?? []), ...tokens];
}

/** For its owner. Whoever has held it since has no right to it, and what they spent of its allowance is forgiven. */
function returnPlace(context: Context, holder: Person, tokenHash: TokenHash, { joins }: Pick<Terms, "joins">): void {
  forgive(context.table, holder.id);
  if (holder.tokenHash !== tokenHash) handPlaceTo(context, holder, tokenHash, { mayReturn: false, joins });
}

/** Also voids the keys and hand-overs that were made since the place was lost. */
function takePlaceBack(context: Context, holder: Person, owner: FormerToken): void {
  const { club } = context;
  const { tokenHash, role } = owner;
  const own = holder.formerTokens.indexOf(owner);
  holder.formerTokens = holder.formerTokens.map((former, at) => (at > own ? withoutRight(former) : former));
  if (role) {
    for (const person of club.people) if (role.promoted.includes(person.id)) person.standing = "guest";
    club.hostKey = role.hostKey;
    makeHost(club, holder, role.provisionalUntil);
  } else if (holder.id === club.host) club.provisionalUntil = provisionalEnd(context);
  returnPlace(context, holder, tokenHash, { joins: true });
}

/** An open place needs no approval while nobody is there to give it. True if one has been handed on. */
export function grantUnopposedClaim(context: Context): boolean {
  for (const claim of context.requests) {
    const holder = claim.t === "claim" && claim.approvers.length === 0 && personById(context.club, claim.seat);
    if (!holder || !isOpen(context, holder)) continue;
    handPlaceTo(context, holder, claim.tokenHash, { mayReturn: true, joins: false });
    return true;
  }
  return false;
}

export const claimHandlers: Handlers<"claim" | "answerClaim" | "hostKey" | "useHostKey"> = {
  claim(context, from, { id }) {
    const { club, effects } = context;
    if (id === null)
      return void dropRequests(context, ({ t, tokenHash }) => t === "claim" && tokenHash === from.tokenHash);
    const holder = personById(club, id);
    if (!holder || holder.bot || phoneOwnerOf(club, holder) === from.person) {
      return refuseField("id", "is nobody else's place here");
    }
    const owner = rightToReturn(holder, from.tokenHash);
    // Whoever has the role now may have removed its owner, under any name.
    if (owner?.role) return void takePlaceBack(context, holder, owner);
    if (from.person?.removed) return DENIED.removed;
    if (!mayClaim(club, from.tokenHash, holder)) return holder.removed ? DENIED.removed : DENIED.locked;
    if (owner && !isShutOut(club, holder)) return void takePlaceBack(context, holder, owner);
    addRequest(context, { t: "claim", ...askedBy(context, from), seat: holder.id, approvers: [] });
    effects.asked = true;
  },

  answerClaim(context, { person: sender }, { id, seat, approve }) {
    const { club, requests } = context;
    const claim = requests
      .filter((asked) => asked.t === "claim")
      .find((asked) => asked.id === id && asked.seat === (seat ?? asked.seat));
    const holder = personById(club, claim?.seat);
    if (!claim || !holder) return refuse("not_now", "Nobody with that id is asking for that place.");
    if (!sender || !approversOf(context, claim, holder).includes(sender)) {
      return refuse("not_host", "That is for someone else to decide.");
    }
    dropRequests(context, (request) => request === claim);
    if (!approve) return;
    if (isShutOut(club, holder)) letIn(club, holder);
    if (isFullHost(context, sender)) raise(holder, "member");
    const owner = rightToReturn(holder, claim.tokenHash);
    if (owner) return void takePlaceBack(context, holder, owner);
    const byHolder = sender === phoneOwnerOf(club, holder);
    handPlaceTo(context, holder, claim.tokenHash, { mayReturn: !byHolder, joins: byHolder || isMember(sender) });
  },

  hostKey({ table, club, random, effects }, from) {
    const { hash, reply } = newHostKey(table.code, random);
    club.hostKey = { hash, madeBy: idOf(club, from.tokenHash) };
    effects.reply = reply;
  },

  /** The sender's own games stay where they are, since the key may have been opened on a friend's phone. */
  useHostKey(context, from, { key }) {
    const { table, club } = context;
    const maker = keyFits(table.code, key, club.hostKey?.hash) && personById(club, club.hostKey?.madeBy);
    if (!maker) return WRONG_KEY;
    // A key speaks against a token only if it is older than that token's loss, or a thief could make one and use it.
    const isKeyNewer = ({ role }: FormerToken) => role !== null && role.hostKey?.hash !== club.hostKey?.hash;
    maker.formerTokens = maker.formerTokens.map((former) => (isKeyNewer(former) ? former : withoutRight(former)));
    makeHost(club, maker);
    returnPlace(context, maker, from.tokenHash, { joins: false });
  },
};
