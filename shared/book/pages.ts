// The book as it is stored: a hundred games to a page, and a page to a row.
import * as v from "valibot";
import { flag, type Parsed, parseJson } from "../schema.ts";
import { BOOK_LIMITS, type BookGame } from "./game.ts";

const FORMAT = 2;

const id = v.string();

const Game: v.GenericSchema<unknown, BookGame> = v.object({
  id: v.number(),
  day: v.string(),
  players: v.array(v.object({ id, name: v.string(), knocks: v.number(), shockOuts: v.number() })),
  loser: id,
  struck: flag,
  bots: flag,
  source: v.variant("t", [
    v.object({ t: v.literal("table"), replay: v.number() }),
    v.object({ t: v.literal("dice"), key: v.string(), by: id }),
    v.object({ t: v.literal("file"), label: v.string() }),
  ]),
});

const Page = v.object({
  format: v.literal(FORMAT, `is not ${FORMAT}, so a newer release may have written it`),
  games: v.array(Game),
});

/** The page, from 0, that holds the game with this id. */
export const pageOf = (id: number): number => Math.floor((id - 1) / BOOK_LIMITS.page);

export function readPage(stored: unknown): Parsed<BookGame[]> {
  if (typeof stored !== "string") return { ok: false, problem: "not JSON text" };
  const page = parseJson(Page, stored);
  return page.ok ? { ok: true, value: page.value.games } : page;
}

export const writePage = (games: readonly BookGame[]): string => JSON.stringify({ format: FORMAT, games });
