// Who may do what. The table and the page both ask `whyNot`, which needs nothing but a part of the view.
import type { TableView } from "../protocol.ts";

export interface Roll
  extends Pick<
    TableView,
    "host" | "absentHost" | "provisionalUntil" | "title" | "locked" | "members" | "guests" | "passLock"
  > {
  removed: readonly { id: string }[];
  seats: readonly { id: string; with?: string }[];
  /** The present or the last game. */
  match: object | null;
}

export type Denial = "not_host" | "stand_in" | "provisional" | "removed" | "locked" | "not_seated";

type Rule = (table: Roll, id: string) => Denial | undefined;

const seated: Rule = ({ seats }, id) =>
  // A loser who waits for a seat still speaks for the companions who have one.
  seats.some((seat) => seat.id === id || seat.with === id) ? undefined : "not_seated";

const welcome: Rule = ({ removed, locked, passLock }, id) => {
  if (removed.some((person) => person.id === id)) return "removed";
  if (locked && !passLock.includes(id)) return "locked";
};

const guest: Rule = (table, id) => {
  const denial = welcome(table, id);
  return denial === "removed" || table.guests.includes(id) || table.members.includes(id) ? denial : "not_seated";
};

const hostOrStandIn: Rule = (table, id) => (id === table.host ? undefined : "not_host");

const host: Rule = (table, id) => {
  if (id !== (table.absentHost?.id ?? table.host)) return id === table.host ? "stand_in" : "not_host";
};

const fullHost: Rule = (table, id) => host(table, id) ?? (table.provisionalUntil === null ? undefined : "provisional");

/** Most deeds are named after their message. A message that is not listed is for anyone, or for whoever has the turn. */
const RULES = {
  sit: welcome,

  bring: seated,
  away: seated,
  learning: seated,
  again: seated,
  pause: seated,
  resume: seated,
  skip: seated,
  react: seated,
  say: (table, id) => hostOrStandIn(table, id) && seated(table, id),
  start: (table, id) => (table.match && !seated(table, id) ? undefined : hostOrStandIn(table, id)),

  /** To enter games, and to strike and correct one's own entries. */
  writeInBook: guest,
  mendAnyGame: fullHost,

  /** To start a game without asking the others, and to finish the turn of someone who is slow. */
  keepOrder: hostOrStandIn,
  configure: hostOrStandIn,
  addBot: hostOrStandIn,
  remove: hostOrStandIn,
  admit: hostOrStandIn,
  lock: hostOrStandIn,
  coach: hostOrStandIn,
  order: hostOrStandIn,
  endGame: hostOrStandIn,

  /** A stand-in's `remove` only frees a member's seat. */
  removeMember: host,
  /** A stand-in's `configure` only borrows the settings. */
  ownSettings: host,
  title: (table, id) => (table.title === null ? host : fullHost)(table, id),
  handOver: fullHost,
  hostKey: fullHost,
  wipe: fullHost,
  import: fullHost,
  merge: fullHost,
  renameGuest: fullHost,
  takeOut: fullHost,
  deleteTable: fullHost,
} satisfies Record<string, Rule>;

export type Deed = keyof typeof RULES;

export const isDeed = (name: string): name is Deed => Object.hasOwn(RULES, name);

/** Why the person with this id may not do it. Undefined if they may. */
export const whyNot = (table: Roll, id: string, deed: Deed): Denial | undefined => RULES[deed](table, id);
