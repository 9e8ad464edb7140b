// What a view says about the people at a table.

import type { Named, Seat, TableView } from "../../../shared/protocol.ts";
import { playsIn } from "../../session/state.ts";
import { t } from "../../texts/index.ts";

/** Everyone whom a view names, apart from the bots. Someone may be listed more than once. */
export function peopleIn(table: TableView): Named[] {
  const { seats, waiting, slate, offSlate, match, host, hostName, absentHost } = table;
  const players = [...seats, ...slate, ...(match?.players ?? [])].filter(({ bot }) => !bot);
  return [
    ...players,
    ...offSlate,
    ...waiting,
    ...(host ? [{ id: host, name: hostName ?? "" }] : []),
    absentHost ?? [],
  ].flat();
}

/** Someone who waits but also asks for their old place needs no second seat, so the host is asked only the one thing. */
export const waitingToBeSeated = ({ waiting, claims }: TableView): Named[] =>
  waiting.filter(({ id }) => !claims.some((claim) => claim.id === id));

/** Why someone may be slow. `seat` is undefined for a player who has left it. */
export function absenceOf(seat: Seat | undefined): string | undefined {
  const words = t().lobby;
  if (!seat) return words.left;
  return !seat.connected ? words.offline : seat.away ? words.away : undefined;
}

/** Whether the running game has no connected player, so that it stands still. */
export const isDeserted = (table: TableView): boolean =>
  table.game?.loser === null && !table.seats.some(({ id, bot, connected }) => connected && !bot && playsIn(table, id));
