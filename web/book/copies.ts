// The last copy of each of this browser's books, for a pub without a signal. A book is too large for local storage, so
// they are in the browser's cache. A plain-http page has none, and goes without.
import { visitAt } from "../browser/visits.ts";
import type { BookCopy } from "../table/scores/book-years.ts";

/** The service worker deletes caches whose names begin with "schocken-". */
const CACHE = "books";

async function withCache<Result>(use: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}

/** A copy in an earlier shape, without `fetched`, counts as none. The server has all that it held. */
export async function readCopy(code: string): Promise<BookCopy | undefined> {
  const copy = await withCache(async (cache) => (await cache.match(`/${code}`))?.json());
  return copy?.fetched && copy;
}

/** Drops the copies of tables that are no longer among "Your tables". */
export const dropOldCopies = (): Promise<void> =>
  withCache(async (cache) => {
    for (const request of await cache.keys()) {
      if (!visitAt(new URL(request.url).pathname.slice(1))?.sat) await cache.delete(request);
    }
  });

export async function keepCopy(code: string, book: BookCopy): Promise<void> {
  if (visitAt(code)?.sat) await withCache((cache) => cache.put(`/${code}`, new Response(JSON.stringify(book))));
  await dropOldCopies();
}
