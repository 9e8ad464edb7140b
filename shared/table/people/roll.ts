// The part of the view from which everyone's rights follow.
import { isMember, isProvisional, type Person, passesLock, personById } from "../../club/index.ts";
import type { Named } from "../../protocol.ts";
import type { Table } from "../state.ts";
import { actingHost } from "./seating.ts";

export const named = ({ id, name }: Named): Named => ({ id, name });

export function rollOf(table: Table, now: number) {
  const { club } = table;
  const absentHost = table.standIn && personById(club, club.host);
  const idsOf = (holds: (person: Person) => boolean) => club.people.filter(holds).map(({ id }) => id);
  return {
    host: actingHost(table),
    absentHost: absentHost ? named(absentHost) : null,
    provisionalUntil: isProvisional(club, now) ? club.provisionalUntil : null,
    title: club.title,
    locked: club.locked,
    members: idsOf(isMember),
    guests: idsOf(({ standing, removed }) => standing === "guest" && !removed),
    passLock: club.locked ? idsOf((person) => passesLock(club, person)) : [],
    removed: club.people.filter(({ removed }) => removed).map(named),
    unseated: club.people.flatMap(({ id, name, removedBy: by }) => (by === null ? [] : { id, name, by })),
  };
}
