import { DurableObject } from "cloudflare:workers";
import type { Report } from "../../shared/table/series/reports.ts";
import { type Action, expiresAt, newTournament } from "../../shared/tournament/apply.ts";
import { isOrganiser } from "../../shared/tournament/context.ts";
import { Director, type Venue } from "../../shared/tournament/director.ts";
import { TOURNAMENT_WAITS } from "../../shared/tournament/limits.ts";
import { entrantByKey, oncePer } from "../../shared/tournament/lookup.ts";
import { stateOf } from "../../shared/tournament/news/view.ts";
import { type Call, cancelsOf } from "../../shared/tournament/online/calls.ts";
import type { NewTournament, Refusal, Sent } from "../../shared/tournament/protocol.ts";
import { type CsvLanguage, resultsCsv } from "../../shared/tournament/score/csv.ts";
import type { Tournament } from "../../shared/tournament/stored/shapes.ts";
import { keyOf, type Token } from "../../shared/wire/identity.ts";
import { CLOSE, TIMES } from "../../shared/wire/limits.ts";
import { answerTo, refIn, refuse } from "../../shared/wire/message.ts";
import { changesPerMinute, type Env, messageRate, random } from "../env.ts";
import { Alarm } from "../room/alarm.ts";
import { closeSocket } from "../room/connection.ts";
import { failure } from "../room/failure.ts";
import { readFrame } from "../room/frame.ts";
import { logError, logRefusal } from "../room/log.ts";
import { GRAMMAR, recipientOf, type TournamentConnection, TournamentSockets } from "./sockets.ts";
import { loadTournament, writeRows } from "./store.ts";
import { resultOf } from "./table-calls.ts";

type Missing = "no_such_tournament" | "unreadable";

/** A hall that looks at the standings asks for the same revision a thousand times. */
const stateText = oncePer((tournament: Tournament) => JSON.stringify(stateOf(tournament)));

function stateResponse(tournament: Tournament, knownTags: string): Response {
  const headers = { ETag: `"${tournament.revision}"`, "Cache-Control": "no-cache" };
  if (knownTags.includes(headers.ETag)) return new Response(null, { status: 304, headers });
  return new Response(stateText(tournament), { headers: { ...headers, "Content-Type": "application/json" } });
}

/** The sockets, storage and alarm of one tournament. As at a table, nothing is awaited between a write and its news. */
export class TournamentObject extends DurableObject<Env> {
  private readonly code = this.ctx.id.name;
  private readonly clock = new Alarm(this.ctx.storage);
  private readonly sockets = new TournamentSockets(this.ctx);
  private director: Director | Missing = "no_such_tournament";

  private readonly venue: Venue = {
    world: () => ({
      now: Date.now(),
      random,
      waits: { ...TOURNAMENT_WAITS, ...this.env.WAITS },
      changesPerMinute: changesPerMinute(this.env),
    }),
    everyone: () => this.sockets.everyone(),
    write: (rows) => writeRows(this.ctx.storage, rows),
    wakeBy: (time) => this.clock.wakeBy(time, Date.now()),
    call: (call) => this.ctx.waitUntil(this.call(call)),
  };

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.blockConcurrencyWhile(async () => {
      await this.clock.load();
      const stored = loadTournament(ctx.storage, this.code) ?? "no_such_tournament";
      this.director = typeof stored === "string" ? stored : new Director(stored, this.venue);
      this.sockets.wake();
    });
  }

  /** False if the code is taken. */
  open(code: string, settings: NewTournament, token: Token): boolean {
    if (this.director !== "no_such_tournament") return false;
    this.director = Director.open(newTournament(code, settings, keyOf(code, token), this.venue.world()), this.venue);
    return true;
  }

  results(language: CsvLanguage): { csv: string } | Missing {
    const director = this.current();
    return typeof director === "string" ? director : { csv: resultsCsv(stateOf(director.tournament), language) };
  }

  /** To return is to acknowledge. A tournament that is gone does so too, or its tables would report for good. */
  report({ code, score }: Report): void {
    const director = this.current();
    if (director === "unreadable") throw new Error("the tournament is unreadable");
    if (director !== "no_such_tournament") director.report(code, score);
  }

  /** Opens a socket, or answers with the state. */
  override fetch({ headers }: Request): Response {
    const director = this.current();
    if (typeof director === "string") {
      logRefusal({ code: director, on: "tournament" });
      return failure(director);
    }
    if (headers.has("Upgrade")) return this.sockets.open(Date.now());
    return stateResponse(director.tournament, headers.get("If-None-Match") ?? "");
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const connection = this.sockets.get(socket);
    try {
      if (connection) this.receive(connection, data);
    } catch (error) {
      logError("message_failed", { tournament: this.code }, error);
      const refusal = refuse("server_error", "The tournament could not do that. Nothing has changed.");
      connection?.send({ t: "error", ...refusal, ref: refIn(String(data)) });
    }
  }

  override webSocketClose(socket: WebSocket): void {
    const connection = this.sockets.get(socket);
    if (connection) this.sockets.close(connection, 1000, "");
    else closeSocket(socket, 1000, "");
    this.noteLeaving();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.clock.whileRinging(info?.scheduledTime, async () => {
      const { director, clock } = this;
      const now = Date.now();
      // Keep an alarm going, so that a later release that can read the tournament will also expire it.
      if (director === "unreadable") clock.wakeBy(now + TIMES.unusedLife, now);
      if (typeof director === "string") return;
      try {
        if (expiresAt(director.tournament) <= now) await this.erase("The tournament has expired");
        else director.ring();
      } catch (error) {
        logError("alarm_failed", { tournament: this.code }, error);
        clock.retry(director.tournament.changedAt, now);
      }
    });
  }

  private current(): Director | Missing {
    const { director } = this;
    if (typeof director === "string" || expiresAt(director.tournament) > Date.now()) return director;
    this.ctx.waitUntil(this.erase("The tournament has expired"));
    return "no_such_tournament";
  }

  /** The sockets close afterwards, so nobody is told that the tournament is gone before it is. */
  private async erase(reason: string, confirm?: () => void): Promise<void> {
    const { director } = this;
    await this.clock.eraseWithStorage();
    this.director = "no_such_tournament";
    confirm?.();
    this.sockets.closeAll(CLOSE.gone, reason);
    // Nothing is left to repeat these from. A table that misses its call plays to its end, and its reports are dropped.
    if (typeof director !== "string") await Promise.all(cancelsOf(director.tournament).map((call) => this.call(call)));
  }

  private async call(call: Call): Promise<void> {
    const result = await resultOf(this.env, this.code ?? "", call);
    try {
      if (typeof this.director !== "string") this.director.answer(call, result);
    } catch (error) {
      logError("answer_failed", { tournament: this.code, table: call.code }, error);
    }
  }

  private noteLeaving(): void {
    if (typeof this.director !== "string") this.director.left();
  }

  private receive(connection: TournamentConnection, data: string | ArrayBuffer): void {
    const frame = readFrame(GRAMMAR, data, connection.hear(Date.now(), messageRate(this.env)));
    const director = this.current();
    if (typeof director === "string") this.hangUp(connection, CLOSE.gone, director);
    else if (frame.is === "fatal") this.hangUp(connection, frame.code, frame.reason);
    else if (frame.is === "refused") this.answer(connection, frame, frame.refusal);
    else if (frame.message.t === "hello") this.hello(director, connection, frame.message);
    else this.act(director, connection, frame.message);
  }

  private hello(director: Director, connection: TournamentConnection, message: Sent<"hello">): void {
    const { tournament } = director;
    const { token, all = false, entrant = null, table = null } = message;
    const key = keyOf(tournament.code, token);
    const hasPlace = (one: typeof key) => isOrganiser(tournament, one) || entrantByKey(tournament, one) !== undefined;
    if (connection.attached.visitor) {
      this.answer(connection, message, refuse("not_now", "This socket has said hello already."));
    } else if (this.sockets.makeRoom(key, hasPlace, Date.now())) {
      this.sockets.greet(connection, { key, all, entrant, table, asking: null });
      director.hello(recipientOf(connection));
      this.answer(connection, message);
    } else {
      this.answer(connection, message, refuse("table_full", "Too many are watching."));
      this.sockets.close(connection, CLOSE.full, "Too many are watching");
    }
  }

  private act(director: Director, connection: TournamentConnection, message: Action): void {
    const { refusal, erase } = connection.attached.visitor
      ? director.receive(recipientOf(connection), message)
      : { refusal: refuse("hello_first", "Say hello first.") };
    if (erase) this.ctx.waitUntil(this.erase("The tournament was deleted", () => this.answer(connection, message)));
    else this.answer(connection, message, refusal);
  }

  private answer(connection: TournamentConnection, { t, ref }: { t?: string; ref?: string }, refusal?: Refusal): void {
    if (refusal && connection.mayLog(Date.now())) logRefusal({ tournament: this.code, code: refusal.code, on: t });
    const answer = answerTo(ref, refusal);
    if (answer) connection.send(answer);
  }

  private hangUp(connection: TournamentConnection, code: number, reason: string): void {
    logRefusal({ tournament: this.code, code: reason });
    this.sockets.close(connection, code, reason);
    this.noteLeaving();
  }
}
