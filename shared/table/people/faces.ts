// Which face each person has. Two may choose the same, but the table picks none that a seat has.
import { personById } from "../../club/index.ts";
import { BOT_NAMES, PEOPLES_FACES } from "../../wire/name.ts";
import type { Table } from "../state.ts";

interface Somebody {
  id: string;
  name: string;
  bot: string | null;
}

/** A bot's own face. A person's follows from the id, so that tables do not all look alike. */
export function usualFace({ id, name, bot }: Somebody): number {
  if (bot && BOT_NAMES.includes(name)) return PEOPLES_FACES + BOT_NAMES.indexOf(name);
  return [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % PEOPLES_FACES;
}

/** The usual face, or else the next that is free and belongs to no bot. */
export function freeFace(somebody: Somebody, taken: readonly number[]): number {
  let face = usualFace(somebody);
  while (taken.includes(face)) face = (face + 1) % PEOPLES_FACES;
  return face;
}

export const seatedFaces = ({ club, seats }: Table): number[] =>
  seats.map(({ id, face }) => personById(club, id)?.face ?? face);

/** Someone who has left a game keeps the face that they had in it. */
export const faceOf = ({ club, seats, match }: Table, somebody: Somebody): number =>
  personById(club, somebody.id)?.face ??
  seats.find(({ id }) => id === somebody.id)?.face ??
  match?.players.find(({ id }) => id === somebody.id)?.face ??
  usualFace(somebody);
