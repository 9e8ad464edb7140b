import type { Context } from "hono";
import { routePath } from "hono/route";
import { BOOK_LIMITS } from "../../shared/book/game.ts";
import { logRefusal } from "./log.ts";

const FAILURES = {
  bad_request: [400, "The request is not valid."],
  other_origin: [403, "Only this site's own pages may ask for that."],
  not_host: [403, "Only the host can do that."],
  not_operator: [403, "That needs the operator's key."],
  not_found: [404, "There is nothing at this address."],
  no_such_table: [404, "There is no table with this code. It may have expired."],
  no_such_tournament: [404, "There is no tournament with this code. It may have expired."],
  no_such_game: [404, "This table keeps no finished game with this number."],
  book_full: [
    409,
    `A book holds ${BOOK_LIMITS.games} games, ${BOOK_LIMITS.people} people and ${BOOK_LIMITS.bytes / 1e6} MB of names and results. Nothing has been added.`,
  ],
  many_imports: [429, "This table has imported too much today. Nothing has been added."],
  too_large: [413, "The body is larger than 8 KB."],
  slow_down: [429, "Too many requests from this address."],
  unreadable: [503, "This release cannot read what is stored here. It has been left untouched."],
  too_slow: [408, "The file did not arrive whole within a minute. Nothing has been added."],
  busy: [503, "The server is busy with other changes. Nothing has been added. Try again."],
  server_error: [503, "The server could not answer. Try again."],
} as const;

export type FailureCode = keyof typeof FAILURES;

export function failure(code: FailureCode, message: string = FAILURES[code][1], field?: string): Response {
  const headers: HeadersInit = code === "slow_down" ? { "Retry-After": "60" } : {};
  return Response.json({ error: { code, message, field } }, { status: FAILURES[code][0], headers });
}

/** A failure that is logged. */
export function refused(c: Context, code: FailureCode, message?: string): Response {
  logRefusal({ code, on: routePath(c) });
  return failure(code, message);
}

/** For a body that could not be read. It names the field at fault, if there is one. */
export function refusedBody(c: Context, { problem, field }: { problem: string; field?: string }): Response {
  logRefusal({ code: "bad_request", on: routePath(c) });
  return failure("bad_request", problem, field || undefined);
}
