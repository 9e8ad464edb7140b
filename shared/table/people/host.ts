// What the host does with the table and the people at it.
import { bytesToHex } from "@noble/hashes/utils.js";
import {
  addPerson,
  findOrAddPerson,
  freeId,
  isFullHost,
  letIn,
  makeHost,
  mayLetIn,
  notePromotion,
  type Person,
  passesLock,
  personById,
  phoneOwnerOf,
  raise,
  wipeSlate,
} from "../../club/index.ts";
import type { Refusal } from "../../protocol.ts";
import { RANGES } from "../../rules/index.ts";
import { refuse, refuseField } from "../../wire/message.ts";
import { BOT_NAMES } from "../../wire/name.ts";
import { merge } from "../book/merge.ts";
import { type Context, DENIED, FULL, type Handlers, NO_GAME, type SeatRequest } from "../context.ts";
import { same } from "../draft.ts";
import { may } from "../permissions.ts";
import { rulesFrom, running, type Table, type TableSettings } from "../state.ts";
import { findOrAddCompanion } from "./companions.ts";
import { isOnline } from "./presence.ts";
import { addRequest, askedBy, dropRequests, requestOf } from "./requests.ts";
import { actingHost, hasFreeSeat, inMatch, isSeated, isWaiting, seatOf, sitDown, standUp } from "./seating.ts";
import { takeSeat } from "./seats.ts";

const NOBODY: Refusal = refuseField("id", "is nobody at this table");

/** Those who ask to be let in. */
const askersAt = ({ requests }: Context) => requests.filter(({ t }) => t !== "claim");

function personAsking(context: Context, request: SeatRequest): Person | undefined {
  if (request.t !== "companion") return findOrAddPerson(context, request);
  const bringer = personById(context.club, request.with);
  return bringer && findOrAddCompanion(context, bringer, request);
}

/** The seated and the stand-in stay. Of the others, those who were waiting and do not pass the lock now ask. */
function shutOutStrangers(context: Context): void {
  const { table, club } = context;
  for (const person of club.people) {
    if (passesLock(club, person)) continue;
    if (isSeated(table, person) || person.id === actingHost(table)) {
      letIn(club, person);
      continue;
    }
    const { tokenHash, name } = person;
    if (tokenHash && isWaiting(table, person) && !requestOf(context, tokenHash)) {
      addRequest(context, { t: "admission", ...askedBy(context, { tokenHash, name }) });
    }
    standUp(context, person);
  }
}

const settingsOf = ({ rules, turnSeconds, note, stake, loserLeaves }: Table): TableSettings => ({
  rules,
  turnSeconds,
  note,
  stake,
  loserLeaves,
});

/** What a stand-in changes is a loan: the host's settings are kept to be offered back. */
function changeSettings(context: Context, sender: Person | undefined, changed: Partial<TableSettings>): void {
  const { table } = context;
  const left = table.hostSettings ?? (may(context, sender, "ownSettings") ? null : settingsOf(table));
  Object.assign(table, changed);
  table.hostSettings = same(left, settingsOf(table)) ? null : left;
}

function letAskersIn(context: Context): void {
  for (const asker of askersAt(context)) {
    if (asker.t !== "companion") takeSeat(context, asker, { wait: true });
    const companion = asker.t === "companion" && hasFreeSeat(context.table) && personAsking(context, asker);
    if (companion && !isSeated(context.table, companion)) sitDown(context, companion);
  }
}

export const hostHandlers: Handlers<
  | "configure"
  | "addBot"
  | "remove"
  | "admit"
  | "lock"
  | "coach"
  | "order"
  | "handOver"
  | "wipe"
  | "title"
  | "merge"
  | "deleteTable"
  | "endGame"
> = {
  configure(context, { person }, settings) {
    const { table } = context;
    if (running(table)) return refuse("not_now", "The rules cannot change during a game.");
    const {
      turnSeconds = table.turnSeconds,
      note = table.note,
      stake = table.stake,
      loserLeaves = table.loserLeaves,
    } = settings;
    if (may(context, person, "ownSettings")) table.hostSettings = null;
    changeSettings(context, person, { rules: rulesFrom(table.rules, settings), turnSeconds, note, stake, loserLeaves });
    if (table.seats.length <= table.rules.seats) return;
    const problem = `is less than the ${table.seats.length} who are seated`;
    return { ...refuseField("rules.seats", problem, "too_many"), code: "table_full" };
  },

  addBot(context, _, { level }) {
    const { table, club, random } = context;
    if (!hasFreeSeat(table)) return FULL;
    const resting = club.people.find(
      (person) => person.bot === level && !isSeated(table, person) && !(running(table) && inMatch(table, person)),
    );
    const name = BOT_NAMES.find((free) => club.people.every((person) => person.name !== free)) ?? "Bot";
    sitDown(context, resting ?? addPerson(context, { id: freeId(club, bytesToHex(random(8))), name, bot: level }));
  },

  /**
   * The host only loses the seat, and so does a member whom a stand-in removes. A stranger who asks to be let in is
   * turned away, and nothing is stored.
   */
  remove(context, { person: sender }, { id }) {
    const { table, club } = context;
    const asker = askersAt(context).find((request) => request.id === id);
    const person = personById(club, id);
    if (!person && !asker) return NOBODY;
    dropRequests(context, (request) => request === asker);
    if (!person) return;
    const wasAtTable = isSeated(table, person) || isWaiting(table, person);
    standUp(context, person);
    if (person.bot || person.removed || person === sender) return;
    person.removed = may(context, sender, "removeMember") || person.standing !== "member";
    if (person.removed || wasAtTable) person.removedBy = sender?.name ?? null;
  },

  /** Lets someone in, and seats them if they are connected, adding a seat if need be. */
  admit(context, from, { id }) {
    const { table, club, now } = context;
    const asker = askersAt(context).find((request) => request.id === id);
    const person = asker ? personAsking(context, asker) : personById(club, id);
    const wasShutOut = asker !== undefined || person?.removed;
    const wantsSeat = person && (wasShutOut || isWaiting(table, person) || person.seatOwedSince !== null);
    if (!wantsSeat) return refuseField("id", "is not waiting");
    if (!mayLetIn(from.person, person)) return DENIED.stand_in;
    const hasRoom = table.seats.length < RANGES.seats[1];
    if (!hasRoom && (!wasShutOut || asker?.t === "companion")) return FULL;
    dropRequests(context, (request) => request === asker);
    letIn(club, person);
    if (isFullHost(context, from.person)) raise(person, "member");
    if (isSeated(table, person)) return;
    const isAtHand = isOnline(context, person) && (!person.companion || isSeated(table, phoneOwnerOf(club, person)));
    person.seatOwedSince ??= now;
    if (!hasRoom || !isAtHand) return;
    if (!hasFreeSeat(table))
      changeSettings(context, from.person, { rules: { ...table.rules, seats: table.rules.seats + 1 } });
    sitDown(context, person);
  },

  lock(context, _, { locked }) {
    const { club } = context;
    if (club.locked === locked) return;
    Object.assign(club, { locked, letIn: [] });
    if (locked) shutOutStrangers(context);
    else letAskersIn(context);
  },

  coach({ table }, _, { on }) {
    table.coach = on;
  },

  order({ table }, _, { ids }) {
    if (ids.length !== table.seats.length || !table.seats.every(({ id }) => ids.includes(id))) {
      return refuseField("ids", "must list everyone seated, once each");
    }
    table.seats = ids.flatMap((id) => seatOf(table, id) ?? []);
  },

  handOver({ club }, { person: host }, { id }) {
    const person = personById(club, id);
    if (!host || !person?.tokenHash || person.removed) return NOBODY;
    notePromotion(club, host, person);
    club.hostKey = null;
    makeHost(club, person);
  },

  wipe: ({ club }) => void wipeSlate(club),

  title({ club }, _, { title, timeZone }) {
    club.title = title || null;
    club.timeZone = timeZone ?? club.timeZone;
  },

  merge: (context, _, { id, into }) => merge(context, id, into),

  deleteTable({ effects }) {
    effects.erase = true;
  },

  endGame({ table }) {
    if (!running(table)) return NO_GAME;
    table.match = null;
  },
};
