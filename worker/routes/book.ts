import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { routePath } from "hono/route";
import { BOOK_LIMITS } from "../../shared/book/game.ts";
import { listQuery } from "../book/read-file.ts";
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

bookRoutes.post(
  "/book.csv",
  rateLimit("LOOKUPS"),
  bodyLimit({
    maxSize: BOOK_LIMITS.fileBytes,
    onError: (c) => refused(c, "too_large", `The file is larger than ${BOOK_LIMITS.fileBytes / 2 ** 20} MB.`),
  }),
  async (c) => {
    const token = bearerOf(c);
    if (!token) return refused(c, "not_host");
    const query = listQuery(c.req.query());
    if (typeof query === "string") return refused(c, "bad_request", query);
    const isPreview = c.req.query("preview") !== undefined;
    // A retry is harmless, because the same file adds nothing the second time. As a stream it arrives between moves.
    const result = await atTable(c, async (table) => table.importFile(token, c.req.raw.clone().body, isPreview, query));
    if (result === "slow_down") return refused(c, result, "Too many changes in a minute.");
    if (typeof result !== "object") return answer(c, result);
    if (!("line" in result)) return c.json(isPreview ? { ...result, batch: null } : result);
    logRefusal({ code: "bad_request", on: routePath(c) });
    return c.json({ error: { code: "bad_request", ...result } }, 400);
  },
);
