import type { Receipt, Report } from "../../shared/table/series/reports.ts";
import { type Action, expiresAt, newTournament } from "../../shared/tournament/apply.ts";
import { isOrganiser } from "../../shared/tournament/context.ts";
import { Director, type Venue } from "../../shared/tournament/director.ts";
import { TOURNAMENT_LIMITS, TOURNAMENT_WAITS } from "../../shared/tournament/limits.ts";
import { entrantByToken } from "../../shared/tournament/lookup.ts";
import { stateOf, stateText } from "../../shared/tournament/news/view.ts";
import type { Call } from "../../shared/tournament/online/calls.ts";
import { type NewTournament, type Sent, TournamentMessage } from "../../shared/tournament/protocol.ts";
import { type CsvLanguage, resultsCsv } from "../../shared/tournament/score/csv.ts";
import type { Tournament } from "../../shared/tournament/stored/shapes.ts";
import { keyFits } from "../../shared/wire/host-key.ts";
import { hashOfToken, type Token, type TokenHash } from "../../shared/wire/identity.ts";
import { CLOSE } from "../../shared/wire/limits.ts";
import { changesPerMinute, random } from "../env.ts";
import type { Claim } from "../room/connections.ts";
import { logError } from "../room/log.ts";
import { Room } from "../room/room.ts";
import { type TournamentAttachment, type TournamentConnection, TournamentSockets } from "./sockets.ts";
import { loadTournament, writeRows } from "./store.ts";
import { resultOf } from "./table-calls.ts";

function stateResponse(tournament: Tournament, knownTags: string): Response {
  const headers = { ETag: `"${tournament.revision}"`, "Cache-Control": "no-cache" };
  if (knownTags.includes(headers.ETag)) return new Response(null, { status: 304, headers });
  return new Response(stateText(tournament), { headers: { ...headers, "Content-Type": "application/json" } });
}

interface TournamentRoom {
  name: "tournament";
  model: Director;
  attachment: TournamentAttachment;
  hello: Sent<"hello">;
  action: Action;
}

export class TournamentObject extends Room<TournamentRoom> {
  protected readonly kind = "tournament";
  protected readonly grammar = { schema: TournamentMessage, bytes: TOURNAMENT_LIMITS.messageBytes };
  protected readonly sockets = new TournamentSockets(this.ctx);
  private director: Director | "unreadable" | undefined;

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
    erase: () => this.ctx.waitUntil(this.erase("was deleted")),
  };

  /** False if the code is taken. */
  open(code: string, settings: NewTournament, token: Token): boolean {
    if (this.director) return false;
    this.director = Director.open(
      newTournament(code, settings, hashOfToken(code, token), this.venue.world()),
      this.venue,
    );
    return true;
  }

  /** What the preview of its link shows. */
  summary() {
    const director = this.current();
    if (typeof director === "string") return director;
    const { title, language } = director.tournament.settings;
    return { title, language };
  }

  results(language: CsvLanguage): { csv: string } | "no_such_tournament" | "unreadable" {
    const director = this.current();
    return typeof director === "string" ? director : { csv: resultsCsv(stateOf(director.tournament), language) };
  }

  /** To return is to acknowledge. A table that is told "unwanted" deletes itself. */
  report({ code, score }: Report): Receipt {
    const director = this.current();
    if (director === "unreadable") throw new Error("the tournament is unreadable");
    return director !== "no_such_tournament" && director.report(code, score) ? "noted" : "unwanted";
  }

  override async deleteForOperator(): Promise<boolean> {
    const director = this.current();
    if (typeof director === "string") return super.deleteForOperator();
    director.delete();
    this.sendEveryoneAway();
    return true;
  }

  /** Opens a socket, or answers with the state. */
  override fetch(request: Request): Response {
    const director = this.current();
    if (typeof director === "string" || request.headers.has("Upgrade")) return super.fetch(request);
    return stateResponse(director.tournament, request.headers.get("If-None-Match") ?? "");
  }

  protected load(): void {
    const stored = loadTournament(this.ctx.storage, this.ctx.id.name);
    this.director = typeof stored === "object" ? new Director(stored, this.venue) : stored;
  }

  protected stored(): Director | "unreadable" | undefined {
    return this.director;
  }

  /** One that has been deleted is stored until its tables are gone, and is no longer there for anyone else. */
  protected override current(): Director | "no_such_tournament" | "unreadable" {
    const director = super.current();
    return typeof director === "object" && director.tournament.deleted ? "no_such_tournament" : director;
  }

  protected codeOf({ tournament }: Director): string {
    return tournament.code;
  }

  protected expiresAt({ tournament }: Director): number {
    return expiresAt(tournament);
  }

  protected dueAt({ tournament }: Director): number {
    return tournament.changedAt;
  }

  protected onHello(
    director: Director,
    connection: TournamentConnection,
    tokenHash: TokenHash,
    message: Sent<"hello">,
  ): void {
    const { tournament } = director;
    const { all = false, entrant = null, table = null } = message;
    const bringsKey = message.hostKey !== undefined && keyFits(tournament.code, message.hostKey, tournament.hostKey);
    function claimOf(one: TokenHash): Claim {
      if (isOrganiser(tournament, one) || (one === tokenHash && bringsKey)) return "host";
      return entrantByToken(tournament, one) ? "player" : "watcher";
    }
    if (!this.makeRoom(connection, tokenHash, message, claimOf)) return;
    this.sockets.greet(connection, { tokenHash, all, hasFeed: false, entrant, table, asking: null });
    director.hello(this.sockets.recipientOf(connection));
    this.sockets.backlog.flush(connection);
    this.answer(connection, message);
  }

  protected onMessage(director: Director, connection: TournamentConnection, message: Action): void {
    const { refusal, result } = director.receive(this.sockets.recipientOf(connection), message);
    // The sender hears what has changed before it hears that it is done.
    this.sockets.backlog.flush(connection);
    this.answer(connection, message, refusal, result);
    if (director.tournament.deleted) this.sendEveryoneAway();
  }

  protected onClose(director: Director): void {
    director.left();
  }

  protected onAlarm(director: Director): void {
    director.ring();
  }

  protected onErased(): void {
    this.director = undefined;
  }

  private sendEveryoneAway(): void {
    this.sockets.closeAll(CLOSE.gone, "The tournament was deleted");
  }

  private async call(call: Call): Promise<void> {
    const owner = this.code;
    const result = await resultOf(this.env, owner, call);
    try {
      if (typeof this.director === "object") this.director.answer(call, result);
    } catch (error) {
      logError("answer_failed", { tournament: owner, table: call.code }, error);
    }
  }
}
