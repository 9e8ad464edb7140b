// The step from format 3, which had no faces and no stake.
import { NO_GAMES } from "../../club/index.ts";
import { freeFace } from "../people/faces.ts";
import { FORMAT, type Seat, type Table } from "../state.ts";
import type { Table3 } from "./format-3.ts";

function seatsOf({ seats, club }: Pick<Table3, "seats" | "club">): Seat[] {
  const withFaces: Seat[] = [];
  for (const seat of seats) {
    const person = club.people.find(({ id }) => id === seat.id);
    const taken = withFaces.map(({ face }) => face);
    if (person) withFaces.push({ ...seat, face: freeFace(person, taken) });
  }
  return withFaces;
}

export const fromFormat3 = ({ changes: _, ...old }: Table3): Table => ({
  ...old,
  spent: {},
  format: FORMAT,
  stake: "",
  loserLeaves: false,
  language: null,
  match: old.match && { ...old.match, stake: "" },
  seats: seatsOf(old),
  club: {
    ...old.club,
    people: old.club.people.map((person) => ({ ...person, face: null, tonight: { ...NO_GAMES, ...person.tonight } })),
  },
});
