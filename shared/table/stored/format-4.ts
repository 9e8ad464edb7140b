// The step from format 3, which had no faces and no stake, and six flags for each person in place of a standing.
import type { Book } from "../../book/book.ts";
import type { BookGame } from "../../book/game.ts";
import { gamesInPieces } from "../../book/reading.ts";
import { UnreadableBook } from "../../book/storage/rows.ts";
import { NO_GAMES, newClub, type Person, raise } from "../../club/index.ts";
import type { Sliced } from "../../slices.ts";
import { freeFace } from "../people/faces.ts";
import { FORMAT, type Seat, type Table } from "../state.ts";
import type { Table3 } from "./format-3.ts";

function seatsOf({ seats, club }: Pick<Table3, "seats" | "club">): Seat[] {
  const withFaces: Seat[] = [];
  for (const seat of seats) {
    const person = club.people.find(({ id }) => id === seat.id);
    const taken = withFaces.map(({ face }) => face);
    if (person) withFaces.push({ ...seat, unreachedAt: null, face: freeFace(person, taken) });
  }
  return withFaces;
}

type Club3 = Table3["club"];
type Person3 = Club3["people"][number];

/** Format 3 noted who had sat together and who had been dealt in, but not into which game. The host counts as dealt in. */
function companyOf(person: Person3, { people, host }: Club3): Person3[] {
  const phoneOf = ({ id, companion }: Person3) => companion?.of ?? id;
  const hasSatWith = (other: Person3) => person.satWith.includes(other.number) || other.satWith.includes(person.number);
  const mayHavePlayed = (other: Person3) => !other.bot && (other.dealt || other.id === host);
  return mayHavePlayed(person)
    ? people.filter((other) => mayHavePlayed(other) && phoneOf(other) !== phoneOf(person) && hasSatWith(other))
    : [];
}

function personFrom(old: Person3, { club, queue }: Pick<Table3, "club" | "queue">): Person {
  const { key, formerKeys, satWith: _, hasSat, admitted, member, dealt, finished, companion, ...kept } = old;
  const company = companyOf(old, club);
  const isGuest = !old.bot && (hasSat || admitted || queue.some(({ id }) => id === old.id));
  // When the key was made was not noted. It outranked every token, so it is taken to be older than any loss.
  const role = { hostKey: club.hostKey, provisionalUntil: null, promoted: [] };
  return {
    ...kept,
    tokenHash: key,
    face: null,
    formerTokens: formerKeys.map(({ key, mayReturn, wasFullHost }) => ({
      tokenHash: key,
      mayReturn,
      role: mayReturn && wasFullHost && old.id === club.host ? role : null,
    })),
    // Who created a companion was not noted. It does not matter for one who has no games.
    companion: companion && { ...companion, isOwn: !finished },
    standing: member ? "member" : isGuest ? "guest" : "stranger",
    removedBy: null,
    playedWith: company.map(({ number }) => number),
    guarded: dealt ? company.some((other) => other.dealt) : finished,
    played: finished || old.score.games > 0,
    joins: null,
    tonight: { ...NO_GAMES, ...old.tonight },
  };
}

export const fromFormat3 = ({ club, changes: _, ...old }: Table3): Table => ({
  ...old,
  spent: {},
  format: FORMAT,
  stake: "",
  loserLeaves: false,
  language: null,
  match: old.match && { ...old.match, stake: "" },
  absences: old.absences.map(({ id, since, closedAt }) => ({ id, since, closedAt })),
  hostSettings: null,
  bookProblem: null,
  seats: seatsOf({ club, ...old }),
  club: {
    ...newClub(),
    ...club,
    book: { ...club.book, spansEvenings: false },
    letIn: club.people.flatMap(({ id, admitted, bot }) => (club.locked && admitted && !bot ? id : [])),
    people: club.people.map((person) => personFrom(person, { club, ...old })),
  },
});

/** The book's games, as far as they can be read. */
function* readableGames(book: Book): Generator<BookGame[]> {
  try {
    for (const piece of gamesInPieces(() => book)) yield piece.map(([game]) => game);
  } catch (error) {
    if (!(error instanceof UnreadableBook)) throw error;
  }
}

/**
 * Adds to a migrated table what only its book can tell: whose places are guarded, who is in a game that the host has
 * entered or imported, and whether there are games on two evenings.
 *
 * Before format 3 there were no members, so whoever has finished an online game with the host becomes one too. If games
 * were played before there was a book, so does whoever has played and has sat with the host.
 */
export function* withBookHistory(table: Table, book: Book, migratedFrom: number): Sliced<Table> {
  const people = new Map(table.club.people.map((person) => [person.id, { ...person }]));
  const host = [...people.values()].find(({ id }) => id === table.club.host);
  const days = new Set<string>();
  for (const games of readableGames(book)) {
    for (const { day, players, source } of games) {
      days.add(day);
      const enterer = source.t === "dice" && people.get(source.by);
      if (enterer) enterer.guarded = true;
      const isWithHost = migratedFrom < 3 && source.t === "table" && players.some(({ id }) => id === host?.id);
      const isByHost = source.t === "file" || (source.t === "dice" && source.by === host?.id);
      for (const person of players.flatMap(({ id }) => people.get(id) ?? [])) {
        person.guarded ||= source.t !== "table";
        if (isWithHost || isByHost) raise(person, "member");
      }
    }
    yield;
  }
  if (host && migratedFrom < 3 && book.onlineGames < table.completed) {
    for (const person of people.values())
      if (person.played && person.playedWith.includes(host.number)) raise(person, "member");
  }
  const hasOwnGames = table.club.book.hasOwnGames || book.hasOwnGames;
  const head = { ...table.club.book, hasOwnGames, spansEvenings: days.size > 1 };
  return { ...table, club: { ...table.club, people: [...people.values()], book: head } };
}
