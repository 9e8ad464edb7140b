// For each event of a tournament: what is stored, who is told, which tables are called and when to wake.

import { retryPause } from "../table/series/reports.ts";
import type { PersonId } from "../wire/identity.ts";
import type { SeriesScore } from "../wire/series.ts";
import { type Action, apply, expiresAt, type Outcome, type TournamentEvent } from "./apply.ts";
import { isOrganiser, type World } from "./context.ts";
import { TOURNAMENT_LIMITS } from "./limits.ts";
import { entrantByToken } from "./lookup.ts";
import {
  deliver,
  greet,
  type Recipient,
  tell,
  tellDesks,
  tellFollowed,
  tellStatus,
  welcomeOf,
} from "./news/delivery.ts";
import { type Call, type CallResult, callsOf, hasCalls, hasTable } from "./online/calls.ts";
import type { Refusal, Results } from "./protocol.ts";
import { changedRows } from "./stored/rows.ts";
import type { Tournament } from "./stored/shapes.ts";

/** The clock, sockets, storage and tables that a tournament runs on. The Durable Object provides them, or a test. */
export interface Venue {
  world(): Omit<World, "listeners">;
  everyone(): Recipient[];
  /** Writes all of the rows or, if it throws, none. */
  write(rows: Map<string, string | null>): void;
  /** Has `ring` called at that time at the latest. */
  wakeBy(time: number): void;
  /** Starts a call to a table. Its result goes to `answer`, if there ever is one. */
  call(call: Call): void;
  /** Deletes what is left of the rows, and the alarm. */
  erase(): void;
}

/** Runs one tournament. Apart from `tournament`, which is stored, its fields may be lost at any moment without harm. */
export class Director {
  /** Until then, changes to the standings are saved up. */
  private quietUntil = 0;
  private owesStatus = false;
  /** By the table's code: calls that are on their way or have failed, and so are not made again before the alarm. */
  private readonly unanswered = new Map<string, { call: Call; at: number }>();

  constructor(
    public tournament: Tournament,
    private readonly venue: Venue,
  ) {}

  static open(tournament: Tournament, venue: Venue): Director {
    venue.wakeBy(expiresAt(tournament));
    venue.write(changedRows(undefined, tournament));
    return new Director(tournament, venue);
  }

  /** `newcomer` is among `everyone` already. */
  hello(newcomer: Recipient): void {
    const { venue, tournament } = this;
    const { listener } = newcomer;
    if (listener.all && !isOrganiser(tournament, listener.tokenHash)) {
      const feeds = venue.everyone().filter((other) => other.listener.hasFeed).length;
      if (feeds < TOURNAMENT_LIMITS.feeds) newcomer.carry({ ...listener, hasFeed: true });
    }
    greet(newcomer, () => venue.everyone(), tournament, venue.world().now);
    this.dispatch({ t: "hello", from: listener });
  }

  /** As an organiser's `delete` does. */
  delete(): void {
    this.dispatch({ t: "delete" });
  }

  /** A socket has closed, and is no longer among `everyone`. */
  left(): void {
    tellDesks(this.venue.everyone(), this.tournament);
  }

  /** Sends all but the `done` or the `error`, which is the caller's to send. */
  receive(sender: Recipient, message: Action): { refusal?: Refusal; result?: Results[keyof Results] } {
    const before = this.tournament;
    const outcome = this.dispatch({ t: "message", from: sender.listener, message });
    const { refusal, listener, declined, reply } = outcome;
    const { tournament } = this;
    if (listener) sender.carry(listener);
    if (declined || tournament.entrants !== before.entrants) this.endRequests(declined ?? []);
    if (declined || (listener && message.t === "join")) tellDesks(this.venue.everyone(), tournament);
    if (listener && message.t === "join") tellStatus(sender, tournament, this.venue.world().now);
    if (message.t === "follow") tellFollowed(sender, tournament, this.venue.world().now);
    // Whoever joins a second time has missed the first answer.
    const isRepeated = (message.t === "join" || message.t === "useHostKey") && tournament === before && !refusal;
    if (isRepeated) tell(sender, welcomeOf(tournament, sender.listener));
    tell(sender, reply);
    return { refusal, result: reply };
  }

  /** Once this has returned, the table may forget the report. False if the table is none of ours. */
  report(code: string, score: SeriesScore): boolean {
    this.dispatch({ t: "report", code, score });
    return hasTable(this.tournament, code);
  }

  answer(call: Call, result: CallResult): void {
    if (result !== "failed" && this.unanswered.get(call.code)?.call === call) this.unanswered.delete(call.code);
    this.dispatch({ t: "answer", call, result });
  }

  /** The alarm, which may come twice or late. */
  ring(): void {
    const { now, waits } = this.venue.world();
    const overdue = [...this.unanswered.values()].filter(({ at }) => now - at >= waits.retry);
    for (const { call } of overdue) this.answer(call, "failed");
    for (const { call } of overdue) this.unanswered.delete(call.code);
    // After a sleep we no longer know whether anything is owed, so we look.
    if (now >= this.quietUntil) this.tellEveryoneStatus(now);
    this.dispatch({ t: "wake" });
  }

  private endRequests(declinedIds: PersonId[]): void {
    const declined = new Set(declinedIds);
    for (const recipient of this.venue.everyone()) {
      const { listener } = recipient;
      const isDeclined = listener.asking !== null && declined.has(listener.asking.id);
      if (isDeclined) tell(recipient, { t: "declined" });
      if (isDeclined || (listener.asking && entrantByToken(this.tournament, listener.tokenHash))) {
        recipient.carry({ ...listener, asking: null });
      }
    }
  }

  private dispatch(event: TournamentEvent): Outcome {
    const { venue, tournament: before } = this;
    const world = { ...venue.world(), listeners: () => venue.everyone().map(({ listener }) => listener) };
    const { now, waits } = world;
    const outcome = apply(before, event, world);
    const { tournament } = outcome;
    if (tournament === before && "from" in event) return outcome;

    const isRevised = tournament.revision !== before.revision && !tournament.deleted;
    const isQuiet = now < this.quietUntil;
    this.owesStatus ||= isRevised && isQuiet;
    // The alarm goes first, so that no failure can leave stored work without one.
    venue.wakeBy(this.wakeAt(tournament, world));
    if (tournament !== before) {
      venue.write(changedRows(before, tournament));
      this.tournament = tournament;
      if (!tournament.deleted) deliver(venue.everyone(), before, tournament, now);
    }
    // The first change after a pause needs no alarm. So a result costs two rows at most, its share of alarms included.
    if (isRevised && !isQuiet) {
      this.quietUntil = now + waits.standings;
      this.tellEveryoneStatus(now);
    }
    for (const call of callsOf(tournament, (code) => this.unanswered.has(code))) {
      this.unanswered.set(call.code, { call, at: now });
      venue.call(call);
    }
    if (tournament.deleted && !hasCalls(tournament)) venue.erase();
    return outcome;
  }

  private tellEveryoneStatus(now: number): void {
    this.owesStatus = false;
    const { tournament } = this;
    for (const recipient of this.venue.everyone()) recipient.inTurn(() => tellStatus(recipient, tournament, now));
  }

  private wakeAt(tournament: Tournament, { now, waits }: World): number {
    const times = [expiresAt(tournament), tournament.drawAt ?? Number.POSITIVE_INFINITY];
    if (this.owesStatus) times.push(this.quietUntil);
    if (hasCalls(tournament) || tournament.deleted) times.push(now + retryPause(now - tournament.changedAt, waits));
    return Math.min(...times);
  }
}
