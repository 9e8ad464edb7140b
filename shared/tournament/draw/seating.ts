// The draw itself: who sits with whom. People are numbered from 0 here.
import { tableCount } from "../score/progress.ts";

export interface Guest {
  /** Equal for team-mates, and different for everyone else. */
  team: number;
  /** How often they have met each of the others. */
  met: ReadonlyMap<number, number>;
  /** In how many rounds they have sat at one of the smaller tables. */
  atSmaller: number;
}

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** The search ends sooner when it has found a perfect draw, which it usually does within a few thousand tries. */
const triesFor = (players: number): number => Math.min(200 * players ** 2, 200_000 + 100 * players);

/** How often the search takes a step for the worse, to get out of a dead end: in every `players` tries. */
const SETBACKS = { repeats: 0.1, smaller: 1 };

function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

/** People at tables, with what a swap of two of them would change. */
class Hall {
  readonly tables: number[][];
  readonly tableOf: number[];

  /** Deals team after team round the tables, which keeps team-mates as far apart as they can be. */
  constructor(
    private readonly guests: readonly Guest[],
    count: number,
    random: Random,
  ) {
    const teams = new Map<number, number[]>();
    for (const guest of shuffled([...guests.keys()], random)) {
      const team = this.guest(guest).team;
      teams.set(team, [...(teams.get(team) ?? []), guest]);
    }
    this.tables = Array.from({ length: count }, () => []);
    this.tableOf = guests.map(() => 0);
    for (const [at, guest] of shuffled([...teams.values()], random)
      .flat()
      .entries()) {
      this.tableOf[guest] = at % count;
      this.tables[at % count]?.push(guest);
    }
  }

  private guest(number: number): Guest {
    return this.guests[number] as Guest;
  }

  private company(guest: number): number[] {
    return this.tables[this.tableOf[guest] as number] as number[];
  }

  isAtSmaller(guest: number): boolean {
    return this.company(guest).length < (this.tables[0]?.length ?? 0);
  }

  /** How many team-mates `guest` would find in the seat of `seat`. */
  private mates(guest: number, seat: number): number {
    const { team } = this.guest(guest);
    let mates = 0;
    for (const other of this.company(seat)) if (other !== seat && this.guest(other).team === team) mates++;
    return mates;
  }

  /** How many earlier meetings `guest` would repeat in the seat of `seat`. */
  repeats(guest: number, seat: number): number {
    const { met } = this.guest(guest);
    let repeats = 0;
    for (const other of this.company(seat)) if (other !== seat) repeats += met.get(other) ?? 0;
    return repeats;
  }

  keepsTeamsApart(a: number, b: number): boolean {
    return this.mates(a, b) + this.mates(b, a) <= this.mates(a, a) + this.mates(b, b);
  }

  moreRepeats(a: number, b: number): number {
    return this.repeats(a, b) + this.repeats(b, a) - this.repeats(a, a) - this.repeats(b, b);
  }

  moreAtSmaller(a: number, b: number): number {
    const towardsA = Number(this.isAtSmaller(b)) - Number(this.isAtSmaller(a));
    return towardsA * (this.guest(a).atSmaller - this.guest(b).atSmaller);
  }

  swap(a: number, b: number): void {
    const [withA, withB] = [this.company(a), this.company(b)];
    withA[withA.indexOf(a)] = b;
    withB[withB.indexOf(b)] = a;
    [this.tableOf[a], this.tableOf[b]] = [this.tableOf[b] as number, this.tableOf[a] as number];
  }
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Searches by swaps that never bring team-mates together, and gives the table of each guest in the best draw seen. */
function search(hall: Hall, guests: readonly Guest[], random: Random): number[] {
  const players = guests.length;
  const tryPairs = (tries: number, attempt: (a: number, b: number) => void, isFinished = () => false) => {
    for (let left = tries; left > 0 && !isFinished(); left--) {
      const [a, b] = [Math.floor(random() * players), Math.floor(random() * players)];
      if (hall.tableOf[a] !== hall.tableOf[b] && hall.keepsTeamsApart(a, b)) attempt(a, b);
    }
  };
  // Dealing leaves the same teams side by side at table after table, so we stir first.
  tryPairs(10 * players, (a, b) => hall.swap(a, b));

  const atSmaller = guests.filter((_, guest) => hall.isAtSmaller(guest)).map((guest) => guest.atSmaller);
  const fairest = guests.map((guest) => guest.atSmaller).sort((a, b) => a - b);
  let repeats = sum(guests.map((_, guest) => hall.repeats(guest, guest))) / 2;
  let unfairness = sum(atSmaller) - sum(fairest.slice(0, atSmaller.length));
  let best = { repeats, unfairness, tableOf: [...hall.tableOf] };
  const attempt = (a: number, b: number) => {
    const [moreRepeats, moreUnfair] = [hall.moreRepeats(a, b), hall.moreAtSmaller(a, b)];
    if (moreRepeats > 0 && random() >= (SETBACKS.repeats / players) ** moreRepeats) return;
    if (moreRepeats === 0 && moreUnfair > 0 && random() >= SETBACKS.smaller / players) return;
    hall.swap(a, b);
    repeats += moreRepeats;
    unfairness += moreUnfair;
    const isBest = repeats < best.repeats || (repeats === best.repeats && unfairness < best.unfairness);
    if (isBest) best = { repeats, unfairness, tableOf: [...hall.tableOf] };
  };
  tryPairs(triesFor(players), attempt, () => repeats === 0 && unfairness === 0);
  return best.tableOf;
}

/**
 * Gives the tables, the larger ones first, each in the order of its seats. It keeps team-mates apart, then those who
 * have met, and then gives the smaller tables to those who have had them least.
 */
export function seat(guests: readonly Guest[], tableSize: number, random: Random): number[][] {
  const count = tableCount(guests.length, tableSize);
  const hall = new Hall(guests, count, random);
  const tableOf = count > 1 ? search(hall, guests, random) : hall.tableOf;
  const tables: number[][] = Array.from({ length: count }, () => []);
  for (const guest of shuffled([...guests.keys()], random)) tables[tableOf[guest] as number]?.push(guest);
  return tables;
}

/** The generator sfc32, started from 16 bytes. A draw needs more numbers than are worth asking the platform for. */
export function randomFrom(bytes: Uint8Array): Random {
  let [a = 0, b = 0, c = 0, counter = 0] = new Int32Array(Uint8Array.from(bytes).buffer);
  return () => {
    const next = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + next) | 0;
    return (next >>> 0) / 2 ** 32;
  };
}
