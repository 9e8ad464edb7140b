// Every address that a person, a chat or a search engine opens.
import { type Context, Hono } from "hono";
import { routePath } from "hono/route";
import { dayInPath, SECTIONS } from "../../../shared/routes.ts";
import { mayBeTournament } from "../../../shared/tournament/code.ts";
import { linkIn } from "../../../shared/wire/code.ts";
import { callTable, callTournament } from "../../room/call.ts";
import { logError } from "../../room/log.ts";
import { type App, isWithinRate } from "../request.ts";
import { page } from "./page.ts";
import { dailyPreview, tablePreview, tournamentPreview } from "./previews.ts";
import { robots, sitemap } from "./search.ts";

/**
 * False for a person's browser, which need not wait for a look-up. iMessage draws previews with a browser that calls
 * itself a bot.
 */
const mayBeForPreview = ({ headers }: Request): boolean =>
  !headers.has("Sec-Fetch-Dest") || /bot|preview/i.test(headers.get("User-Agent") ?? "");

/** The page must open whatever becomes of this, so past the rate or after a fault its preview names nobody. */
async function forPreview<Found extends object>(c: Context<App>, code: string, lookUp: () => Promise<Found | string>) {
  if (!mayBeForPreview(c.req.raw) || !(await isWithinRate(c, "LOOKUPS"))) return undefined;
  const found = await lookUp().catch((error) => logError("request_failed", { table: code, on: routePath(c) }, error));
  return typeof found === "object" ? found : undefined;
}

export const pageRoutes = new Hono<App>();

pageRoutes.on("GET", ["/t/*", "/T/*"], async (c) => {
  const link = linkIn(new URL(c.req.url).pathname, "t");
  if (!link) return page(c.req.raw, c.env, { status: 404 });
  const { code, path } = link;
  const summary = await forPreview(c, code, () => callTable(c.env, code, async (table) => table.summary()));
  return page(c.req.raw, c.env, { path, preview: tablePreview(code, summary) });
});

pageRoutes.on("GET", ["/tournament/*", "/Tournament/*", "/TOURNAMENT/*"], async (c, next) => {
  const code = linkIn(new URL(c.req.url).pathname, "tournament")?.code;
  if (!code) return next();
  const lookUp = () => callTournament(c.env, code, async (tournament) => tournament.summary());
  const summary = mayBeTournament(code) ? await forPreview(c, code, lookUp) : undefined;
  return page(c.req.raw, c.env, { preview: tournamentPreview(code, summary) });
});

pageRoutes.get("/daily/*", (c) => {
  const { pathname, search } = new URL(c.req.url);
  return page(c.req.raw, c.env, { preview: dailyPreview(dayInPath(pathname) ?? "", search) });
});

pageRoutes.on("GET", ["/", ...SECTIONS.map((section) => `/${section}/*`)], (c) => page(c.req.raw, c.env));

pageRoutes.get("/robots.txt", (c) => c.text(robots(new URL(c.req.url))));

pageRoutes.get("/sitemap.xml", (c) => c.body(sitemap(new URL(c.req.url)), 200, { "Content-Type": "application/xml" }));
