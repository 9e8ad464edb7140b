import type { ServedGame } from "../../../shared/book/game.ts";
import { byDay } from "../../../shared/book/people.ts";
import type { BookOutline, BookYear, YearGame } from "../../../shared/book/year.ts";

/** The browser keeps this in its cache, so it is a stored format. */
export interface BookCopy extends BookOutline {
  /** By year, each as of its own revision. */
  fetched: Record<string, { revision: number; games: YearGame[] }>;
}

/** Oldest first. */
export const yearsOf = ({ years }: BookOutline): string[] => Object.keys(years).sort();

export const sizeOf = ({ years }: BookOutline): number =>
  Object.values(years).reduce((sum, { games }) => sum + games, 0);

/** Whether the outline tells of a change to this year that the copy does not have. */
export function isStale({ years, fetched, resetAt }: BookCopy, year: string): boolean {
  const changedAt = years[year]?.revision;
  return changedAt !== undefined && (fetched[year]?.revision ?? -1) < Math.max(changedAt, resetAt);
}

/** Answers may overtake each other, so the outline is taken only if it is not older. */
export function withYear(copy: BookCopy | null, { year, since, games, ...answered }: BookYear): BookCopy {
  const outline = copy && copy.revision > answered.revision ? copy : answered;
  const held = since > 0 ? (copy?.fetched[year]?.games ?? []) : [];
  const merged = [...new Map([...held, ...games].map((game) => [game.id, game])).values()].sort(byDay);
  const fetched = Object.entries({ ...copy?.fetched, [year]: { revision: answered.revision, games: merged } });
  return { ...outline, fetched: Object.fromEntries(fetched.filter(([year]) => year in outline.years)) };
}

/** The fetched games under today's names, oldest first. */
export function gamesOf(copy: BookCopy): (ServedGame & Pick<YearGame, "mark">)[] {
  const people = new Map(copy.people.flatMap((person) => person.numbers.map((number) => [number, person])));
  const nameOf = (person: number | string) => (typeof person === "string" ? person : people.get(person)?.name);
  return yearsOf(copy)
    .flatMap((year) => copy.fetched[year]?.games ?? [])
    .flatMap(({ players: listed, loser, by, struck = false, ...game }) => {
      const players = listed.map(([person, knocks, shockOuts]) => ({ name: nameOf(person) ?? "", knocks, shockOuts }));
      // In a year that is stale, a game may have been taken out together with its players.
      if (players.some(({ name }) => !name)) return [];
      return { ...game, players, loser: players[loser]?.name ?? "", struck, by: people.get(by ?? -1)?.id };
    });
}
