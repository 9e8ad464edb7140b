// The step from format 2, which had everything about a person in the table's one row.
import type { Book } from "../../book/book.ts";
import { NO_GAMES, type Person } from "../../club/index.ts";
import type { Sliced } from "../../slices.ts";
import { FORMAT, type Table } from "../state.ts";
import type { Table2 } from "./format-2.ts";

function personFrom(old: Table2["people"][number], { host, changedAt }: Table2): Person {
  const { seatedAt, waitingSince, goneAt, misses: _misses, away: _away, formerKeys, ...kept } = old;
  const owner = formerKeys.find(({ mayReturn }) => mayReturn);
  return {
    ...kept,
    tonight: { ...NO_GAMES, ...kept.tonight },
    formerNames: [],
    addedAt: 0,
    formerKeys: formerKeys.map((former) => ({ ...former, wasFullHost: old.id === host && former === owner })),
    companion: null,
    hasSat: seatedAt !== null,
    leftAt: goneAt ?? changedAt,
    // Whoever is connected joins the queue with the next event.
    seatOwedSince: waitingSince,
    member: old.id === host,
  };
}

export function fromFormat2(old: Table2): Table {
  const { title, timeZone, book, evening, locked, host, people, added, finished, match, ...kept } = old;
  const seated = old.seats.flatMap((seat) => people.find(({ id }) => id === seat) ?? []);
  const expected = people.filter((person) => !person.bot && (person.id === host || seated.includes(person)));
  return {
    ...kept,
    format: FORMAT,
    seats: seated.map(({ id, seatedAt, misses, away }) => ({
      id,
      since: seatedAt ?? 0,
      misses,
      away,
      steppedOut: false,
      learning: false,
    })),
    queue: [],
    absences: expected.flatMap(({ id, goneAt }) =>
      goneAt === null ? [] : { id, since: goneAt, heardAt: goneAt, closedAt: goneAt },
    ),
    nextStandIn: null,
    completed: finished,
    match: match && { ...match, playForAt: null },
    club: {
      title,
      timeZone,
      book: { ...book, hasOwnGames: book.games > finished },
      evening,
      locked,
      host,
      provisionalUntil: null,
      hostKey: null,
      people: people.map((person) => personFrom(person, old)),
      added,
    },
  };
}

/**
 * Adds to a table of an earlier format what only its book can tell: whether a game was entered or imported, and who has
 * finished an online game with the host. If games were played before there was a book, whoever has played and has sat
 * with the host counts too.
 */
export function* withBookHistory(table: Table, book: Book): Sliced<Table> {
  const { club } = table;
  const { onlineGames } = book;
  const hasOwnGames = club.book.hasOwnGames || book.hasOwnGames;
  const partners = club.host ? yield* book.playedOnlineWith(club.host) : new Set();
  const satWithHost = club.people.find(({ id }) => id === club.host)?.satWith ?? [];
  const isMember = ({ id, number, member, bot, dealt, finished }: Person) =>
    member ||
    (!bot &&
      (partners.has(id) || (onlineGames < table.completed && dealt && finished && satWithHost.includes(number))));
  const people = club.people.map((person) => ({ ...person, member: isMember(person) }));
  return { ...table, club: { ...club, people, book: { ...club.book, hasOwnGames } } };
}
