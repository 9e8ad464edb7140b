// Who acts for a host who has gone, and when the role passes for good.
import { makeHost, mayInherit, type Person, provisionalEnd } from "../../club/index.ts";
import { TIMES } from "../../wire/limits.ts";
import type { Context } from "../context.ts";
import { running, type Table } from "../state.ts";
import { absenceOf, isPlaying, phoneIsPlaying, seated, seatedBySeniority, waiting } from "./seating.ts";

/** The time at which someone will have been gone for `time`. Infinity while they are connected. */
export const whenGoneFor = (table: Table, id: string | null, time: number): number =>
  (absenceOf(table, id)?.since ?? Number.POSITIVE_INFINITY) + time;

/** The same for all who still play in the game. */
export const whenPlayersGoneFor = (table: Table, time: number): number =>
  Math.max(...seated(table).flatMap((person) => (isPlaying(table, person) ? whenGoneFor(table, person.id, time) : [])));

/** Whoever is seated longest comes first, and whoever waits last. */
export const candidatesAt = (table: Table): Person[] => [
  ...seatedBySeniority(table),
  ...waiting(table).filter(({ tokenHash }) => tokenHash),
];

/** A game is left to its own players for as long as they may come back. */
function nextStandIn({ table, club, waits }: Context, candidates: Person[]): Table["nextStandIn"] {
  const [first] = candidates;
  if (!first) return null;
  const at = whenGoneFor(table, club.host, waits.hostGone);
  const match = running(table);
  const player = match ? candidates.find((person) => phoneIsPlaying(table, person)) : first;
  if (player) return { id: player.id, at };
  const isAmongBots = match?.players.filter(({ bot }) => !bot).length === 1;
  return {
    id: first.id,
    at: Math.max(at, whenPlayersGoneFor(table, isAmongBots ? waits.hostGone : waits.playersGone)),
  };
}

export function reassignHost(context: Context): void {
  const { table, club, now } = context;
  const candidates = absenceOf(table, club.host) ? candidatesAt(table) : [];
  const next = nextStandIn(context, candidates);
  table.standIn = next && next.at <= now ? next.id : null;
  table.nextStandIn = table.standIn ? null : next;
  if (!table.standIn || whenGoneFor(table, club.host, TIMES.goneForGood) > now) return;
  const standInFirst = [...candidates.filter(({ id }) => id === table.standIn), ...candidates];
  const heir = standInFirst.find((person) => mayInherit(club, person));
  if (!heir) return;
  makeHost(club, heir, provisionalEnd(context));
  table.standIn = null;
}
