// What makes a game the same in a list and in the book: its day, its players and its loser, however they are called.
import type { PersonId } from "../../wire/identity.ts";
import type { BookGame, Known, Listed } from "../game.ts";
import type { FileGame } from "../list/games.ts";
import type { Names } from "../names.ts";
import { foldName } from "../people.ts";

/** A game with a number for each person. The loser comes first. */
export interface Result {
  day: string;
  people: number[];
}

/** A game of the book can be read in several ways only where a name has passed from one person to another. */
const MOST_READINGS = 64;

export const playersKey = ({ people }: Result): string => people.toSorted((a, b) => a - b).join();

/** Who played and who lost, on whatever day. */
export const outcomeKey = (result: Result): string => `${result.people[0]} ${playersKey(result)}`;

export function loserFirst<Player>(players: readonly Player[], isLoser: (player: Player) => boolean): Player[] {
  const ordered: Player[] = [];
  for (const player of players) {
    if (isLoser(player)) ordered.unshift(player);
    else ordered.push(player);
  }
  return ordered;
}

/** A game as it stands in the book now. */
export const asListed = ({ day, players, loser }: BookGame): Required<Listed> => ({
  day,
  players: loserFirst(players, ({ id }) => id === loser),
});

/** Numbers the people of one file. Two names that mean one person share a number. */
export class FileKeys {
  private readonly byName = new Map<string, number>();
  private readonly byFold = new Map<string, number>();
  private readonly byPerson = new Map<string, number>();
  private readonly ofPlayer = new Map<PersonId, number[]>();
  /** Names of which the keeper has said that they are nobody's earlier one. */
  private readonly own: Set<string>;

  constructor(
    readonly names: Names,
    aliases: ReadonlyMap<string, string> = new Map(),
  ) {
    this.own = new Set([...aliases].flatMap(([name, meant]) => (name === meant ? foldName(name) : [])));
  }

  /** Undefined for someone new. */
  personOf(name: string): PersonId | undefined {
    return this.own.has(foldName(name)) ? this.names.holderOf(name) : this.names.meantBy(name);
  }

  private numberOf(name: string): number {
    const known = this.byName.get(name);
    if (known !== undefined) return known;
    const person = this.personOf(name) ?? `new ${foldName(name)}`;
    const number = this.byPerson.get(person) ?? this.byPerson.size;
    this.byPerson.set(person, number);
    this.byFold.set(foldName(name), number);
    this.byName.set(name, number);
    return number;
  }

  resultOf({ day, players, loser }: FileGame): Result {
    return { day, people: loserFirst(players, ({ name }) => name === loser).map(({ name }) => this.numberOf(name)) };
  }

  /** The numbers under which the file may have this player, their own first. All of its games must have been through `resultOf`. */
  private numbersOf(player: Pick<Known, "id" | "name">): number[] {
    const known = this.ofPlayer.get(player.id);
    if (known) return known;
    const byName = [...this.names.foldsOf(player)].flatMap((fold) => this.byFold.get(fold) ?? []);
    const own = this.byPerson.get(player.id) ?? [];
    const numbers = byName.length > 0 ? [...new Set([own, byName].flat())] : [-1];
    // Someone who is in no list of people goes by the name that each game has for them.
    if (this.names.get(player.id) !== undefined) this.ofPlayer.set(player.id, numbers);
    return numbers;
  }

  /** The ways in which the file could list a game of the book. Someone whom it never names is -1. */
  readingsOf({ day, players = [] }: Listed): Result[] {
    let readings: number[][] = [[]];
    for (const numbers of players.map((player) => this.numbersOf(player))) {
      if (numbers.length === 1) for (const people of readings) people.push(...numbers);
      else readings = readings.flatMap((people) => numbers.map((one) => [...people, one])).slice(0, MOST_READINGS);
    }
    return readings.map((people) => ({ day, people }));
  }

  /** The file's names that are taken for someone who is called otherwise today. */
  aliases(): { name: string; is: string }[] {
    return [...this.byName.keys()].flatMap((name) => {
      const id = this.names.holderOf(name) ? undefined : this.personOf(name);
      return id ? { name, is: this.names.get(id) as string } : [];
    });
  }
}
