// A copy of the browser's token in a cookie. Safari deletes what scripts store after a week, but keeps a cookie that
// a server set. The server stores nothing, and no other route reads the cookie.
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { getCookie, setCookie } from "hono/cookie";
import * as v from "valibot";
import { Me } from "../../shared/protocol.ts";
import { LIMITS } from "../../shared/wire/limits.ts";
import { parseJson } from "../../shared/wire/schema.ts";
import { failure, refused, refusedBody } from "../room/failure.ts";

export const COOKIE_PATH = "/api/me";
const NAME = "schocken";
/** The longest life that browsers allow. */
const SECONDS = 400 * 86_400;

/** Browsers say where a request comes from in one of two headers. One with neither comes from no web page. */
function isSameOrigin({ headers, url }: Request): boolean {
  const site = headers.get("Sec-Fetch-Site");
  if (site !== null) return site === "same-origin";
  const origin = headers.get("Origin");
  return origin === null || origin === new URL(url).origin;
}

export const cookieRoutes = new Hono()
  .use(async (c, next) => (isSameOrigin(c.req.raw) ? next() : refused(c, "other_origin")))
  .get("/", (c) => {
    const me = v.safeParse(Me, { token: getCookie(c, NAME) });
    // Every first visit ends here, so it is not logged as a refusal.
    return me.success ? c.json(me.output) : failure("not_found", "This browser has no token.");
  })
  .put("/", bodyLimit({ maxSize: LIMITS.messageBytes, onError: (c) => refused(c, "too_large") }), async (c) => {
    const me = parseJson(Me, await c.req.text());
    if (!me.ok) return refusedBody(c, me);
    const secure = new URL(c.req.url).protocol === "https:";
    setCookie(c, NAME, me.value.token, {
      path: COOKIE_PATH,
      httpOnly: true,
      sameSite: "Strict",
      secure,
      maxAge: SECONDS,
    });
    return c.json({ ok: true });
  });
