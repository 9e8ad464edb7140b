import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import { mayBeTournament, newTournamentCode } from "../../shared/tournament/code.ts";
import { NewTournament } from "../../shared/tournament/protocol.ts";
import { readCode } from "../../shared/wire/code.ts";
import { LIMITS } from "../../shared/wire/limits.ts";
import { token as Token } from "../../shared/wire/message.ts";
import { parseJson } from "../../shared/wire/schema.ts";
import { callTable, callTournament } from "../room/call.ts";
import { refused, refusedBody } from "../room/failure.ts";
import type { TournamentObject } from "../tournament/tournament-object.ts";
import { operatorDeletion } from "./operator.ts";
import { type App, bearerOf, firstFreeCode, isUpgrade, rateLimit } from "./request.ts";

/** Calls the tournament that the address names. */
async function atTournament<T>(c: Context<App>, call: (tournament: DurableObjectStub<TournamentObject>) => Promise<T>) {
  const code = readCode(c.req.param("code") ?? "");
  return code && mayBeTournament(code) ? callTournament(c.env, code, call) : "no_such_tournament";
}

async function forward(c: Context<App>, request: Request): Promise<Response> {
  const answer = await atTournament(c, (tournament) => tournament.fetch(request));
  return typeof answer === "string" ? refused(c, answer) : answer;
}

async function stateAt(c: Context<App>): Promise<Response> {
  const answer = await forward(
    c,
    new Request(c.req.url, { headers: { "If-None-Match": c.req.header("If-None-Match") ?? "" } }),
  );
  // The headers of an object's answer cannot be added to.
  return new Response(answer.body, answer);
}

/** Below /api/tournaments. A whole hall has one address, so these have rates of their own. */
export const tournamentRoutes = new Hono<App>();

tournamentRoutes.post(
  "/",
  rateLimit("NEW_TABLES"),
  bodyLimit({ maxSize: LIMITS.messageBytes, onError: (c) => refused(c, "too_large") }),
  async (c) => {
    const token = v.safeParse(Token, bearerOf(c));
    if (!token.success) return refused(c, "bad_request", "Authorization must be Bearer and 16 to 128 characters");
    const body = await c.req.text();
    const settings = parseJson(NewTournament, body.trim() || "{}");
    if (!settings.ok) return refusedBody(c, settings);
    const code = await firstFreeCode(newTournamentCode, async (code) => {
      // Only a table of an earlier release can have this code, so none can take it after we have looked.
      if ((await callTable(c.env, code, async (table) => table.summary())) !== "no_such_table") return false;
      return callTournament(c.env, code, (tournament) => tournament.open(code, settings.value, token.output));
    });
    return c.json({ code }, 201);
  },
);

tournamentRoutes.get("/:code", rateLimit("HALL_LOOKUPS"), stateAt);

tournamentRoutes.delete(
  "/:code",
  operatorDeletion("no_such_tournament", (c) => atTournament(c, async (tournament) => tournament.deleteForOperator())),
);

tournamentRoutes.get("/:code/results.csv", rateLimit("HALL_LOOKUPS"), async (c) => {
  const { lang = "en" } = c.req.query();
  if (lang !== "en" && lang !== "de") return refused(c, "bad_request", "lang must be en or de");
  const results = await atTournament(c, async (tournament) => tournament.results(lang));
  if (typeof results === "string") return refused(c, results);
  return c.body(results.csv, 200, {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": 'attachment; filename="schocken-results.csv"',
  });
});

tournamentRoutes.get("/:code/ws", rateLimit("HALL_CONNECTIONS"), async (c) => {
  if (isUpgrade(c)) return forward(c, c.req.raw);
  const state = await stateAt(c);
  return state.status < 400 ? refused(c, "bad_request", "Upgrade must be websocket") : state;
});
