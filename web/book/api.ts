import type { BookYear, Glance } from "../../shared/book/year.ts";
import { type HttpResult, request } from "../browser/api.ts";
import { readCopy } from "./copies.ts";

/** A long book or a large file takes its time on a slow line. In milliseconds. */
export const TIMEOUT = 60_000;

/** The year "" is the latest. With `since`, only the games that have changed after that revision come. */
export const fetchYear = (code: string, year: string, since = 0) =>
  request<BookYear>(`/api/tables/${code}/book/games?year=${year}&since=${since}`, {}, TIMEOUT);

export type FirstAnswer = Promise<HttpResult<BookYear | Glance>>;

/** What the page needs first: the news of the latest year that this browser has, or else a first look at the book. */
export async function fetchFirst(code: string): FirstAnswer {
  const [year, held] = Object.entries((await readCopy(code))?.fetched ?? {}).at(-1) ?? [];
  return year ? fetchYear(code, year, held?.revision) : request(`/api/tables/${code}/book/games?glance`, {}, TIMEOUT);
}

export const csvPath = (code: string, query: Record<string, string> = {}): string =>
  `/api/tables/${code}/book.csv?${new URLSearchParams(query)}`;
