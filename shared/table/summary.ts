import { type Person, personById, personByToken, phoneOwnerOf } from "../club/index.ts";
import type { TableSummary } from "../protocol.ts";
import type { TokenHash } from "../wire/identity.ts";
import type { World } from "./context.ts";
import { seatedFaces } from "./people/faces.ts";
import { isOnline } from "./people/presence.ts";
import { named } from "./people/roll.ts";
import { actingHost, isPlaying, isSeated, seated } from "./people/seating.ts";
import { running, type Table } from "./state.ts";
import { waitsWith } from "./waits.ts";

/** What a look-up says of a table. `tokenHash` is that of whoever asks, if they have said who they are. */
export function summaryOf(
  table: Table,
  world: Pick<World, "now" | "online" | "waits">,
  tokenHash?: TokenHash,
): TableSummary {
  const { club } = table;
  const known = tokenHash && personByToken(club, tokenHash);
  const sockets = { ...world, club, waits: waitsWith(world.waits) };
  const isAbsent = (person: Person) =>
    !person.bot && !person.removed && !isOnline(sockets, person, sockets.waits.holderSilent);
  const mover = personById(club, running(table)?.game.turn?.player);
  return {
    code: table.code,
    seated: table.seats.length,
    seats: table.rules.seats,
    playing: running(table) !== null,
    ...(club.locked && { locked: true }),
    title: club.title,
    hostName: personById(club, actingHost(table))?.name ?? null,
    names: seated(table).map(({ name }) => name),
    faces: seatedFaces(table),
    stake: table.stake,
    language: table.language,
    absent: club.people.filter(isAbsent).map(named),
    people: club.people.flatMap((person) =>
      person.bot ? [] : { ...named(person), ...(person.removed && { removed: true }) },
    ),
    ...(known && {
      knownAs: known.name,
      yourTurn: mover !== undefined && phoneOwnerOf(club, mover) === known && isPlaying(table, mover),
      present: club.people
        .filter((person) => (person.tokenHash || isSeated(table, person)) && isOnline(sockets, person))
        .map(({ name }) => name),
    }),
  };
}
