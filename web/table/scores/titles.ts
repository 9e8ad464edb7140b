// The titles that an evening hands out. Each follows from what the slate has counted tonight.
import type { Tonight } from "../../../shared/protocol.ts";

const FROM_GAME = 3;

/** A title that more people would share tells nothing about any of them. */
const MOST_HOLDERS = 2;

/** A title goes to the highest figure above 0. `next` decides between equals, and the higher wins there too. */
const MEASURES = {
  unluckiest: ({ lost, games }) => ({ figure: lost, next: -games }),
  unscathed: ({ lost, games, escapes }) => ({ figure: lost === 0 && games >= FROM_GAME ? games : 0, next: -escapes }),
  shockOuts: ({ shockOuts }) => ({ figure: shockOuts, next: 0 }),
  escapes: ({ escapes }) => ({ figure: escapes, next: 0 }),
  stayer: ({ games }) => ({ figure: games, next: 0 }),
} satisfies Record<string, (tonight: Tonight) => { figure: number; next: number }>;

export interface Title<Person> {
  kind: keyof typeof MEASURES;
  holders: Person[];
  /** The holders are equal in what the title is for. */
  tonight: Tonight;
}

/** None before the evening's third game. */
export function titlesOf<Person extends { tonight: Tonight }>(slate: Person[]): Title<Person>[] {
  const players = slate.filter(({ tonight }) => tonight.games > 0);
  // Every game has one loser.
  if (players.reduce((games, { tonight }) => games + tonight.lost, 0) < FROM_GAME) return [];
  return (Object.keys(MEASURES) as Title<Person>["kind"][]).flatMap((kind) => {
    const measured = players.map((person) => ({ person, ...MEASURES[kind](person.tonight) }));
    const [top] = measured.toSorted((a, b) => b.figure - a.figure || b.next - a.next);
    const holders = measured.filter(({ figure, next }) => figure === top?.figure && next === top.next);
    const isEarned = top && top.figure > 0 && holders.length <= MOST_HOLDERS && holders.length < players.length;
    return isEarned ? { kind, holders: holders.map(({ person }) => person), tonight: top.person.tonight } : [];
  });
}
