import { type Context, Hono } from "hono";
import { routePath } from "hono/route";
import { BOOK_LIMITS } from "../../shared/book/game.ts";
import { importQuery } from "../book/import-query.ts";
import type { BookQuery } from "../book/text.ts";
import { refused } from "../room/failure.ts";
import { logRefusal } from "../room/log.ts";
import { type App, answer, atTable, bearerOf, rateLimit } from "./request.ts";

/** The table makes the text, since a long book would take more CPU time than the Worker has on the free plan. */
async function serve(c: Context<App>, query: BookQuery): Promise<Response> {
  if (!/^(\d{4})?$/.test(query.year)) return refused(c, "bad_request", "year must have four digits");
  const book = (await atTable(c, async (table) => table.book(query))) ?? "no_such_table";
  return typeof book === "string" ? refused(c, book) : new Response(book.body, { headers: book.headers });
}

/** Below /api/tables/:code. */
export const bookRoutes = new Hono<App>();

bookRoutes.get("/book", rateLimit("LOOKUPS"), (c) => serve(c, { as: "json", year: "" }));

bookRoutes.get("/book/games", rateLimit("LOOKUPS"), (c) => {
  const { year = "", since = "0", glance } = c.req.query();
  if (!/^\d{1,15}$/.test(since)) return refused(c, "bad_request", "since must be a revision");
  return serve(c, { as: glance === undefined ? "year" : "glance", year, since: Number(since) });
});

bookRoutes.get("/book.csv", rateLimit("LOOKUPS"), (c) => {
  const { lang = "en", year = "" } = c.req.query();
  if (lang !== "en" && lang !== "de") return refused(c, "bad_request", "lang must be en or de");
  return serve(c, { as: lang, year });
});

const TOO_LARGE = `The file is larger than ${BOOK_LIMITS.fileBytes / 2 ** 20} MB.`;

// The body goes to the table unread. Hono's `bodyLimit`, or a copy for a second try, would hold all of it in memory here.
bookRoutes.post("/book.csv", rateLimit("LOOKUPS"), async (c) => {
  const size = Number(c.req.header("Content-Length")) || undefined;
  if (size && size > BOOK_LIMITS.fileBytes) return refused(c, "too_large", TOO_LARGE);
  const token = bearerOf(c);
  if (!token) return refused(c, "not_host");
  const query = importQuery(c.req.queries());
  if (typeof query === "string") return refused(c, "bad_request", query);
  const isPreview = c.req.query("preview") !== undefined;
  const { body } = c.req.raw;
  const result = await atTable(c, async (table) =>
    body?.locked ? "server_error" : table.importFile(token, body, isPreview, { ...query, size }),
  );
  if (result === "too_large") return refused(c, result, TOO_LARGE);
  if (result === "slow_down") return refused(c, result, "Too many changes in a minute.");
  if (typeof result !== "object" || !("line" in result)) return answer(c, result);
  logRefusal({ code: "bad_request", on: routePath(c) });
  return c.json({ error: { code: "bad_request", ...result } }, 400);
});
