// A tournament's rows. Entrants and tables lie in pages, so a result writes one small row however large the hall is.
import * as v from "valibot";
import { type Parsed, parseJson } from "../../wire/schema.ts";
import { Disputes, fromFormat3 } from "./format-3.ts";
import { DrawnTable, Entrant, FORMAT, Round, Stamp, Tournament } from "./shapes.ts";

export const HEAD = "tournament";
const PAGE = { entrants: 64, tables: 16 };

/** In place of each list, it holds the list's length. */
const Head = v.object({
  ...Tournament.entries,
  disputes: v.optional(Disputes, []),
  entrants: v.number(),
  rounds: v.array(v.object({ ...Round.entries, tables: v.number() })),
});

const pageOf = <Item extends v.GenericSchema>(item: Item) => v.object({ ...Stamp.entries, items: v.array(item) });
const EntrantPage = pageOf(Entrant);
const TablePage = pageOf(DrawnTable);

const pageKeys = (list: string, length: number, size: number): string[] =>
  Array.from({ length: Math.ceil(length / size) }, (_, page) => `${list}:${page}`);
const entrantKeys = (length: number) => pageKeys("entrants", length, PAGE.entrants);
const tableKeys = (round: number, length: number) => pageKeys(`round:${round}`, length, PAGE.tables);

function pagesOf({ entrants, rounds }: Tournament): Map<string, unknown[]> {
  const cut = (items: unknown[], keys: string[], size: number) =>
    keys.map((key, page) => [key, items.slice(page * size, (page + 1) * size)] as const);
  return new Map([
    ...cut(entrants, entrantKeys(entrants.length), PAGE.entrants),
    ...rounds.flatMap(({ tables }, at) => cut(tables, tableKeys(at + 1, tables.length), PAGE.tables)),
  ]);
}

function headOf({ revision: _revision, changedAt: _changedAt, spent: _spent, ...tournament }: Tournament) {
  const rounds = tournament.rounds.map((round) => ({ ...round, tables: round.tables.length }));
  return { ...tournament, entrants: tournament.entrants.length, rounds };
}

/** The rows to write, in one transaction. Null stands for a row to delete. */
export function changedRows(before: Tournament | undefined, after: Tournament): Map<string, string | null> {
  const { revision, changedAt, spent } = after;
  const stamp: Stamp = { revision, changedAt, spent };
  const [oldPages, pages] = [before ? pagesOf(before) : new Map<string, unknown[]>(), pagesOf(after)];
  const rows = new Map<string, string | null>();
  for (const [key, items] of pages) {
    const old = before?.format === after.format ? oldPages.get(key) : undefined;
    const isSame = old?.length === items.length && items.every((item, at) => item === old[at]);
    if (!isSame) rows.set(key, JSON.stringify({ ...stamp, items }));
  }
  const head = headOf(after);
  const hasHeadChanged = !before || JSON.stringify(head) !== JSON.stringify(headOf(before));
  if (hasHeadChanged || rows.size === 0) rows.set(HEAD, JSON.stringify({ ...stamp, ...head }));
  for (const key of oldPages.keys()) if (!pages.has(key)) rows.set(key, null);
  return rows;
}

class Unreadable extends Error {}

function assemble(get: (key: string) => unknown): Tournament {
  const stamps: Stamp[] = [];
  const read = <Row extends Stamp>(schema: v.GenericSchema<unknown, Row>, key: string): Row => {
    const stored = get(key);
    const row = parseJson(schema, typeof stored === "string" ? stored : "");
    if (!row.ok) throw new Unreadable(`${key}: ${row.problem}`);
    stamps.push(row.value);
    return row.value;
  };
  const { disputes, ...head } = read(Head, HEAD);
  const entrants = entrantKeys(head.entrants).flatMap((key) => read(EntrantPage, key).items);
  const rounds = head.rounds.map((round, at) => ({
    ...round,
    tables: tableKeys(at + 1, round.tables).flatMap((key) => read(TablePage, key).items),
  }));
  const [latest = head] = stamps.sort((a, b) => b.revision - a.revision || b.changedAt - a.changedAt);
  const { revision, changedAt, spent } = latest;
  const tournament = { ...head, revision, changedAt, spent, entrants, rounds };
  return head.format === FORMAT ? tournament : fromFormat3(tournament, disputes);
}

/** Reads the tournament whose head is among the rows. */
export function readTournament(get: (key: string) => unknown): Parsed<Tournament> {
  try {
    return { ok: true, value: assemble(get) };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, problem: error.message };
    throw error;
  }
}
