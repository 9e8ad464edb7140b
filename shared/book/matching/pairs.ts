// Tells which of a file's games the book has. Each game of the book stands for one line at most, in any order.
import type { Sliced } from "../../slices.ts";
import type { Book } from "../book.ts";
import type { BookGame, Player } from "../game.ts";
import type { FileGame } from "../list/games.ts";
import { gamesInPieces } from "../reading.ts";
import { asListed, type FileKeys, loserFirst, outcomeKey, type Result } from "./keys.ts";

export interface Pairs {
  /** The file's games that the book has. */
  known: Set<FileGame>;
  /** The ids of the book's games that stand for them. */
  paired: Set<number>;
  /** The imports of which the file has a game. */
  batches: Set<string>;
}

/** The lines of a file that have the same day, players and loser. */
interface Twins {
  result: Result;
  lines: FileGame[];
  claims: Claim[];
}

/** A game of the book that could stand for a line. */
interface Claim {
  id: number;
  batch?: string;
  /** Those that it could be one of, the likeliest first. */
  choices: Twins[];
  /** Its knocks and Shock Outs. */
  counts: string;
}

const LINES_PER_SLICE = 500;

/** How many different games of an evening are compared with a game that format 3 corrected. */
const MOST_COMPARED = 200;

/** Tells twins apart, so that the line which is added is the one whose knocks the book lacks. */
const countsOf = ({ people }: Result, players: readonly Player[]): string =>
  players
    .flatMap(({ knocks, shockOuts }, at) => (knocks + shockOuts > 0 ? `${people[at]} ${knocks} ${shockOuts}` : []))
    .sort()
    .join();

/**
 * Gives a claim one of its choices. If all are taken, another claim moves on to a choice of its own, which makes the
 * pairing as large as it can be. `full` gathers the twins from which no such way leads to a free line.
 */
function place(claim: Claim, full: Set<Twins>): boolean {
  const makesRoom = (twins: Twins): boolean => {
    if (full.has(twins)) return false;
    full.add(twins);
    const moved = twins.claims.findIndex((other) => other.choices.length > 1 && place(other, full));
    if (moved < 0) return false;
    twins.claims.splice(moved, 1);
    full.delete(twins);
    return true;
  };
  const chosen =
    claim.choices.find(({ lines, claims }) => claims.length < lines.length) ?? claim.choices.find(makesRoom);
  return Boolean(chosen?.claims.push(claim));
}

/**
 * Format 3 kept only the day and the label of a game that was corrected. Its line is one of that evening whose players
 * differ by one at most. Unless the file is known to be its list, a line with other players needs the label too. If it is,
 * the label and one player in common are the last resort.
 */
function choicesOfFormat3(evening: Twins[], now: Result, label: string, isItsList: boolean): Twins[] {
  const shared = ({ result }: Twins) => result.people.filter((person) => now.people.includes(person)).length;
  const differing = (twins: Twins) => Math.max(twins.result.people.length, now.people.length) - shared(twins);
  const hasLabel = ({ lines }: Twins) => lines.some((line) => line.label === label);
  const distance = (twins: Twins) => (outcomeKey(twins.result) === outcomeKey(now) ? -1 : differing(twins));
  const compared = evening.slice(0, MOST_COMPARED);
  const near = compared
    .filter((twins) => differing(twins) <= (isItsList || hasLabel(twins) ? 1 : 0))
    .sort((a, b) => Number(hasLabel(b)) - Number(hasLabel(a)) || distance(a) - distance(b));
  return [...near, ...compared.filter((twins) => isItsList && hasLabel(twins) && shared(twins) > 0)];
}

/** Of twins, the lines that their claims stand for: those with the same counts, and then the first. */
function claimedLines({ lines, claims }: Twins, keys: FileKeys): FileGame[] {
  if (claims.length === 0 || claims.length === lines.length) return lines.slice(0, claims.length);
  const wanted = new Map<string, number>();
  for (const { counts } of claims) wanted.set(counts, (wanted.get(counts) ?? 0) + 1);
  const isWanted = (line: FileGame): boolean => {
    const players = loserFirst(line.players, ({ name }) => name === line.loser);
    const counts = countsOf(keys.resultOf(line), players);
    const left = wanted.get(counts) ?? 0;
    wanted.set(counts, left - 1);
    return left > 0;
  };
  return [...new Set([...lines.filter(isWanted), ...lines])].slice(0, claims.length);
}

/**
 * A game stands for a line with its day, players and loser, whether it is struck or not. One that was corrected in the
 * book stands for the line that it was imported from, or else for one that reads as it does now. For an entered game it
 * is the other way round, since its list may never have had the slip.
 */
export function* pairGames(file: readonly FileGame[], book: Book, keys: FileKeys): Sliced<Pairs> {
  const evenings = new Map<string, Map<string, Twins>>();
  for (const [nth, line] of file.entries()) {
    const result = keys.resultOf(line);
    const key = outcomeKey(result);
    const evening = evenings.get(line.day) ?? new Map<string, Twins>();
    evenings.set(line.day, evening);
    const twins = evening.get(key);
    if (twins) twins.lines.push(line);
    else evening.set(key, { result, lines: [line], claims: [] });
    if (nth % LINES_PER_SLICE === 0) yield;
  }

  function claimOf(game: BookGame): Claim {
    const { source } = game;
    const now = asListed(game);
    const readings = evenings.has(game.day) ? keys.readingsOf(now) : [];
    const listed = source.t !== "table" && source.listed?.players ? keys.readingsOf(source.listed) : [];
    const choices: Twins[] = [];
    for (const result of source.t === "file" ? [...listed, ...readings] : [...readings, ...listed]) {
      const twins = evenings.get(result.day)?.get(outcomeKey(result));
      if (twins && !choices.includes(twins)) choices.push(twins);
    }
    const hasTwins = choices.some(({ lines }) => lines.length > 1);
    const counts = hasTwins && readings[0] ? countsOf(readings[0], now.players as BookGame["players"]) : "";
    return { id: game.id, batch: source.t === "file" ? source.batch : undefined, choices, counts };
  }

  // Imported games choose first and struck ones last, so that what is left over is not taken for a changed line.
  const turns: [imported: Claim[], others: Claim[], struck: Claim[]] = [[], [], []];
  const ofFormat3: { claim: Claim; day: string; label: string; now: Result }[] = [];
  for (const piece of gamesInPieces(() => book)) {
    for (const [game] of piece) {
      const claim = claimOf(game);
      const { source } = game;
      if (source.t === "file" && source.listed && !source.listed.players) {
        const [now] = keys.readingsOf(asListed(game)) as [Result];
        ofFormat3.push({ claim, day: source.listed.day, label: source.label, now });
      } else if (claim.choices.length > 0) turns[game.struck ? 2 : claim.batch ? 0 : 1].push(claim);
    }
    yield;
  }

  const pairs: Pairs = { known: new Set(), paired: new Set(), batches: new Set() };
  const full = new Set<Twins>();
  function pair(claim: Claim): void {
    const wereFull = full.size;
    if (!place(claim, full)) return;
    // Those that the search went through may have a way out now.
    if (full.size > wereFull) full.clear();
    pairs.paired.add(claim.id);
    if (claim.batch) pairs.batches.add(claim.batch);
  }
  for (const [nth, claim] of turns.flat().entries()) {
    pair(claim);
    if (nth % LINES_PER_SLICE === 0) yield;
  }
  for (const { claim, day, label, now } of ofFormat3) {
    const guessed = choicesOfFormat3(
      [...(evenings.get(day)?.values() ?? [])],
      now,
      label,
      pairs.batches.has(claim.batch ?? ""),
    );
    pair({ ...claim, choices: [...new Set([...guessed, ...claim.choices])] });
    yield;
  }

  for (const [nth, twins] of [...evenings.values()].flatMap((evening) => [...evening.values()]).entries()) {
    for (const line of claimedLines(twins, keys)) pairs.known.add(line);
    if (nth % LINES_PER_SLICE === 0) yield;
  }
  return pairs;
}
