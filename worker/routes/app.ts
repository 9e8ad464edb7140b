import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { routePath } from "hono/route";
import { Settings } from "../../shared/protocol.ts";
import { publicPageAt } from "../../shared/routes.ts";
import { newTableCode } from "../../shared/tournament/code.ts";
import { LIMITS } from "../../shared/wire/limits.ts";
import { parseJson } from "../../shared/wire/schema.ts";
import { callTable } from "../room/call.ts";
import { failure, refused, refusedBody } from "../room/failure.ts";
import { logError } from "../room/log.ts";
import { bookRoutes } from "./book.ts";
import { COOKIE_PATH, cookieRoutes } from "./cookie.ts";
import { SECURITY_HEADERS } from "./headers.ts";
import { operatorDeletion } from "./operator.ts";
import { page } from "./pages/page.ts";
import { pageRoutes } from "./pages/routes.ts";
import { type App, answer, atTable, bearerOf, firstFreeCode, isUpgrade, rateLimit } from "./request.ts";
import { tournamentRoutes } from "./tournament.ts";

export const app = new Hono<App>({ strict: false });

app.use(async (c, next) => {
  await next();
  // The answer that opens a WebSocket cannot be copied, and no browser renders it.
  if (c.res.status === 101) return;
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) c.header(name, value);
  if (!publicPageAt(c.req.path)) c.header("X-Robots-Tag", "noindex");
  if (!c.res.headers.has("Cache-Control")) c.header("Cache-Control", "no-store");
});

app.get("/api/health", (c) => c.json({ ok: true }));

app.get("/api/site", (c) => {
  const { LEGAL_URL, LEGAL_TEXT, JURISDICTION } = c.env;
  return c.json({
    legal: /^https?:\/\//i.test(LEGAL_URL) ? LEGAL_URL : null,
    legalText: LEGAL_TEXT.trim() || undefined,
    storage: JURISDICTION || undefined,
  });
});

app.route(COOKIE_PATH, cookieRoutes);

app.post(
  "/api/tables",
  rateLimit("NEW_TABLES"),
  bodyLimit({ maxSize: LIMITS.messageBytes, onError: (c) => refused(c, "too_large") }),
  async (c) => {
    const body = await c.req.text();
    const settings = parseJson(Settings, body.trim() || "{}");
    if (!settings.ok) return refusedBody(c, settings);
    const code = await firstFreeCode(newTableCode, (code) =>
      callTable(c.env, code, (table) => table.open(code, settings.value)),
    );
    return c.json({ code }, 201);
  },
);

app.get("/api/tables/:code", rateLimit("LOOKUPS"), async (c) =>
  answer(c, await atTable(c, async (table) => table.summary(bearerOf(c)))),
);

app.delete(
  "/api/tables/:code",
  operatorDeletion("no_such_table", (c) => atTable(c, async (table) => table.deleteForOperator())),
);

app.get("/api/tables/:code/games/:n", rateLimit("LOOKUPS"), async (c) => {
  const n = c.req.param("n");
  if (!/^\d+$/.test(n)) return refused(c, "bad_request", "n must be a whole number from 1");
  return answer(c, await atTable(c, async (table) => table.record(Number(n))));
});

app.route("/api/tables/:code", bookRoutes);

app.route("/api/tournaments", tournamentRoutes);

app.get(
  "/api/tables/:code/ws",
  // Connections have an allowance of their own, so that look-ups cannot keep a player from getting back in.
  (c, next) => rateLimit(isUpgrade(c) ? "CONNECTIONS" : "LOOKUPS")(c, next),
  async (c) => {
    if (isUpgrade(c)) return (await atTable(c, (table) => table.fetch(c.req.raw))) ?? refused(c, "no_such_table");
    const summary = await atTable(c, async (table) => table.summary());
    return typeof summary === "object" ? refused(c, "bad_request", "Upgrade must be websocket") : answer(c, summary);
  },
);

app.route("/", pageRoutes);

app.notFound((c) => {
  const isVisit = c.req.method === "GET" && c.req.header("Accept")?.includes("text/html");
  return isVisit && !/^\/(api|assets)\//.test(c.req.path)
    ? page(c.req.raw, c.env, { status: 404 })
    : failure("not_found");
});

app.onError((error, c) => {
  logError("request_failed", { table: c.get("table"), on: routePath(c) }, error);
  return failure("server_error");
});
