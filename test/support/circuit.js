// An online tournament in memory: the hall, its tables, the calls between them and scripted players, on one clock.
import assert from "node:assert/strict";
import { timeoutMove, viewOf } from "../../shared/rules/index.ts";
import { apply, readTable, wakeAt } from "../../shared/table/index.ts";
import { newSeriesTable, withOrder } from "../../shared/table/series/orders.ts";
import { Reporter, withAcknowledged } from "../../shared/table/series/reports.ts";
import { isDone } from "../../shared/table/series/score.ts";
import { running } from "../../shared/table/state.ts";
import { waitsWith } from "../../shared/table/waits.ts";
import { hashOfToken } from "../../shared/wire/identity.ts";
import { allGames, Shelf } from "./book.js";
import { Hall } from "./hall.js";

/** What a table's Durable Object does, with a count of the rows that it would write. */
class TableHome {
  alarm = null;
  keys = new Set();
  shelf = new Shelf();
  /** The book's entry of each finished game, and its record. */
  finished = [];
  /** The players who sat down before the first game was over. */
  came = new Set();
  /** By id, how many games were over when the table heard of their withdrawal. */
  withdrawnAfter = new Map();

  constructor(circuit, table) {
    Object.assign(this, { circuit, table });
    this.count(1);
    this.restart();
  }

  count(rows) {
    this.circuit.tally.rows += rows;
  }

  /** Drops the memory and the sockets. */
  restart() {
    const { circuit } = this;
    this.table = readTable(JSON.stringify(this.table)).value;
    this.keys.clear();
    const send = (report) =>
      circuit.call(
        () => circuit.hall.director.report(report.code, report.score),
        (result) => {
          // The answer to a call from before a restart finds nobody.
          if (this.reporter !== reporter) return;
          if (result === "failed") reporter.failed(this.table, circuit.clock.now);
          else if (result) this.save(withAcknowledged(this.table, report));
          else this.erase();
        },
      );
    const reporter = new Reporter({ send, wakeBy: (time) => this.wakeBy(time) }, waitsWith());
    this.reporter = reporter;
  }

  erase() {
    const { tables, players } = this.circuit;
    tables.delete(this.table.code);
    this.reporter = null;
    for (const player of players) if (player.home === this) player.home = null;
  }

  wakeBy(time) {
    if (this.alarm !== null && this.alarm <= time) return;
    this.alarm = time;
    this.count(1);
  }

  save(table, { record, nextBook } = {}) {
    if (table === this.table) return;
    const writesClub = running(table) !== null && (table.club !== this.table.club || !running(this.table));
    this.count(1 + Number(writesClub) + Number(record !== undefined));
    if (nextBook) {
      this.count([...nextBook.rowsToSave()].length);
      this.shelf.save(nextBook);
    }
    if (record) this.finished.push({ record, game: allGames(this.shelf.book).find(({ id }) => id === record.number) });
    this.table = table;
  }

  dispatch(event) {
    const { now, random } = this.circuit.hall.venue.world();
    const online = (key) => (this.keys.has(key) ? now : undefined);
    const outcome = apply(this.table, event, { now, random, online, book: () => this.shelf.book });
    this.wakeBy(wakeAt(outcome.table));
    this.save(outcome.table, outcome);
    this.reporter.flush(this.table, now);
    if (outcome.isNews) for (const player of this.circuit.players) if (player.home === this) player.look();
    return outcome;
  }

  obey(order) {
    for (const id of order.withdrawn)
      if (!this.withdrawnAfter.has(id)) this.withdrawnAfter.set(id, this.finished.length);
    this.save(withOrder(this.table, order));
    return this.dispatch({ t: "wake" }).table.series.score;
  }

  ring() {
    this.alarm = null;
    this.dispatch({ t: "wake" });
  }
}

/** Follows each `seat`, moves after `pace` milliseconds, and does nothing while `isGone`. */
class Player {
  isGone = false;

  constructor(circuit, name) {
    Object.assign(this, { circuit, name });
    this.connect();
    this.phone.do({ t: "join", name });
    this.id = this.phone.known.you;
  }

  connect() {
    const { circuit } = this;
    this.isGone = false;
    this.phone = circuit.hall.connect(this.name);
    circuit.tally.connections++;
    const keep = this.phone.sendText.bind(this.phone);
    this.phone.sendText = (text) => {
      keep(text);
      if (text.startsWith('{"t":"seat"')) circuit.after(300, () => this.sitDown());
    };
    this.sitDown();
  }

  sitDown() {
    const { seat } = this.phone.known;
    const home = seat && this.circuit.tables.get(seat.code);
    if (this.isGone || !home || (home === this.home && home.keys.has(this.key))) return;
    this.standUp();
    Object.assign(this, { home, key: hashOfToken(seat.code, seat.token), planned: null });
    this.circuit.tally.connections++;
    if (home.finished.length === 0 && !isDone(home.table.series.score)) home.came.add(this.id);
    this.send({ t: "hello", v: 1, token: seat.token, name: "" });
    home.keys.add(this.key);
    this.look();
  }

  standUp() {
    const { home } = this;
    this.home = null;
    if (home?.keys.delete(this.key)) home.dispatch({ t: "wake" });
  }

  leave() {
    this.isGone = true;
    this.phone.leave();
    this.standUp();
  }

  send(message) {
    this.circuit.tally.messages++;
    return this.home.dispatch({ t: "message", from: { tokenHash: this.key, name: "" }, message }).refusal;
  }

  look() {
    const { home, circuit } = this;
    const game = home.table.match?.game;
    if (game?.turn?.player !== this.id || this.planned === game) return;
    this.planned = game;
    circuit.after(circuit.pace, () => {
      const isStillDue = this.home === home && home.keys.has(this.key) && this.planned === game;
      if (isStillDue) this.send({ ...timeoutMove(game.rules, viewOf(game)), step: game.step });
    });
  }
}

export class Circuit {
  clock = { now: 4_000_000_000_000 };
  tables = new Map();
  /** Sorted by time. */
  planned = [];
  /** `rows` are those of the tables. The hall counts its own. */
  tally = { rows: 0, calls: 0, alarms: 0, messages: 0, connections: 0 };

  /** Says what becomes of a call: when it arrives, each time that it does, and whether its answer is lost. */
  fate = () => ({ arrivals: [10], answer: "arrives" });
  isTaken = () => false;

  constructor(settings, players, { seed, pace = 3000 } = {}) {
    this.pace = pace;
    this.hall = new Hall({ dice: "online", ...settings }, { seed, clock: this.clock });
    this.hall.venue.call = (call) => {
      const { director } = this.hall;
      this.call(
        () => this.obey(call),
        (result) => this.hall.director === director && director.answer(call, result),
      );
    };
    this.players = [];
    while (this.players.length < players) this.players.push(new Player(this, `Player ${this.players.length}`));
  }

  after(delay, run) {
    const at = this.clock.now + delay;
    this.planned.splice(this.planned.findLastIndex((other) => other.at <= at) + 1, 0, { at, run });
  }

  call(run, onResult) {
    const { arrivals, answer } = this.fate();
    this.tally.calls++;
    if (answer === "fails") this.after(20, () => onResult("failed"));
    for (const [at, delay] of arrivals.entries()) {
      this.after(delay, () => {
        const result = structuredClone(run());
        if (at === 0 && answer === "arrives") this.after(delay, () => onResult(result));
      });
    }
  }

  obey({ t, code, order }) {
    if (t === "delete") {
      this.tables.get(code)?.erase();
      return "deleted";
    }
    if (!this.tables.has(code)) {
      if (this.isTaken(code)) return "taken";
      this.tables.set(code, new TableHome(this, newSeriesTable(code, structuredClone(order), this.hall.venue.world())));
    }
    return this.tables.get(code).obey(order);
  }

  /** Runs everything that is due within `time`, or until `isReached`. */
  pass(time, isReached = () => false) {
    const until = this.clock.now + time;
    for (let steps = 0; !isReached(); steps++) {
      assert.ok(steps < 1_000_000, "something repeats without end");
      const [sleeper] = [this.hall, ...this.tables.values()].sort((a, b) => a.alarm - b.alarm);
      const next = Math.min(sleeper.alarm, this.planned[0]?.at ?? until + 1);
      this.clock.now = Math.max(this.clock.now, Math.min(next, until));
      if (next > until) break;
      if (next !== sleeper.alarm) this.planned.shift().run();
      else {
        this.tally.alarms++;
        sleeper.ring();
      }
    }
    return this;
  }
}
