// A tournament with its rows, its sockets and its clock in memory, run by the director that the server uses.
import assert from "node:assert/strict";
import { isDone, playersOfGame } from "../../shared/table/series/score.ts";
import { newTournament } from "../../shared/tournament/apply.ts";
import { Director } from "../../shared/tournament/director.ts";
import { afterNews, NOTHING_KNOWN } from "../../shared/tournament/following.ts";
import { nextKnock } from "../../shared/tournament/games/halves.ts";
import { TOURNAMENT_WAITS } from "../../shared/tournament/limits.ts";
import { stateOf } from "../../shared/tournament/news/view.ts";
import { NewTournament, TournamentMessage } from "../../shared/tournament/protocol.ts";
import { readTournament } from "../../shared/tournament/stored/rows.ts";
import { hashOfToken } from "../../shared/wire/identity.ts";
import { answerTo, readMessage } from "../../shared/wire/message.ts";
import { parseJson } from "../../shared/wire/schema.ts";
import { pick, seeded } from "./games.js";

const HALL_CODE = "H4117D";
const tokenOf = (who) => `the secret token of ${who}`;

/** Any result that the rules allow for the next game at a table, or for game `game`. */
export function anyResult(random, round, table, game = table.games.length + 1) {
  const players = playersOfGame(table, game);
  const halves = [];
  for (let next = players; next.length > 0; next = nextKnock(round.game, players, halves)) {
    halves.push(pick(random, next));
  }
  return { game, halves, shockOuts: random() < 0.3 ? { [pick(random, players)]: 1 } : {} };
}

/** One socket. `known` is what a page would know from its messages. */
class Phone {
  told = {};
  texts = [];
  folded = { count: 0, known: NOTHING_KNOWN };

  constructor(hall, who, { all = false, entrant = null, table = null }) {
    Object.assign(this, { hall, who });
    this.listener = {
      tokenHash: hashOfToken(HALL_CODE, tokenOf(who)),
      all,
      hasFeed: false,
      entrant,
      table,
      asking: null,
    };
  }

  carry(listener) {
    this.listener = listener;
  }

  sendText(text) {
    this.texts.push(text);
  }

  inTurn(tell) {
    tell();
  }

  get known() {
    const news = this.texts.slice(this.folded.count).map((text) => JSON.parse(text));
    this.folded = { count: this.texts.length, known: news.reduce(afterNews, this.folded.known) };
    return this.folded.known;
  }

  /** The messages that this socket got while `work` ran. */
  during(work) {
    const from = this.texts.length;
    work();
    return this.texts.slice(from).map((text) => JSON.parse(text));
  }

  /** Gives the `done` or the `error`. */
  send(typed) {
    const read = readMessage(TournamentMessage, JSON.stringify({ ...typed, ref: "r" }));
    if (!read.ok) return answerTo(read.ref, read.refusal);
    return answerTo("r", this.hall.director.receive(this, read.message).refusal);
  }

  /** Sends a message that has to be accepted. */
  do(typed) {
    assert.deepEqual(this.send(typed), { t: "done", ref: "r" });
    return this.hall;
  }

  leave() {
    this.hall.phones = this.hall.phones.filter((phone) => phone !== this);
    this.hall.director.left();
  }
}

export class Hall {
  rows = new Map();
  /** Puts, deletes and alarms set. */
  written = 0;
  alarm = null;
  phones = [];
  calls = [];

  constructor(settings = {}, { seed = 1, rows, changesPerMinute, clock = { now: 4_000_000_000_000 } } = {}) {
    this.clock = clock;
    this.random = seeded(seed);
    const random = (bytes) => Uint8Array.from({ length: bytes }, () => this.random() * 256);
    this.venue = {
      world: () => ({ now: clock.now, random, waits: TOURNAMENT_WAITS, changesPerMinute }),
      everyone: () => this.phones,
      write: (changed) => {
        for (const [key, row] of changed) row === null ? this.rows.delete(key) : this.rows.set(key, row);
        this.written += changed.size;
      },
      wakeBy: (time) => {
        if (this.alarm !== null && this.alarm <= time) return;
        this.alarm = time;
        this.written++;
      },
      call: (call) => this.calls.push(call),
      erase: () => {
        this.rows.clear();
        this.alarm = Number.POSITIVE_INFINITY;
      },
    };
    if (rows) {
      this.rows = new Map(Object.entries(rows));
      this.sleep();
    } else {
      const chosen = parseJson(NewTournament, JSON.stringify({ title: "Cup", ...settings }));
      assert.ok(chosen.ok, chosen.problem);
      const organiser = hashOfToken(HALL_CODE, tokenOf("desk"));
      this.director = Director.open(newTournament(HALL_CODE, chosen.value, organiser, this.venue.world()), this.venue);
    }
    this.desk = this.connect("desk");
  }

  get tournament() {
    return this.director.tournament;
  }

  get state() {
    return stateOf(this.tournament);
  }

  get tables() {
    return this.state.rounds.at(-1).tables;
  }

  connect(who, fields = {}) {
    const phone = new Phone(this, who, fields);
    this.phones = [...this.phones, phone];
    this.director.hello(phone);
    return phone;
  }

  /** What a socket knows that connects and leaves at once. */
  visit(who, fields) {
    const phone = this.connect(who, fields);
    phone.leave();
    return phone.known;
  }

  join(name, team) {
    const phone = this.connect(name);
    phone.do({ t: "join", name, team });
    return phone;
  }

  /** Enters these people or, given a number, that many in teams of `teamSize`. */
  add(people, teamSize) {
    const first = this.tournament.entered;
    const entrants = Array.isArray(people)
      ? people.map((one) => (typeof one === "string" ? { name: one } : one))
      : Array.from({ length: people }, (_, n) => ({
          name: `Player ${first + n}`,
          team: teamSize && `Team ${Math.floor(n / teamSize)}`,
        }));
    for (let at = 0; at < entrants.length; at += 64) this.desk.do({ t: "add", entrants: entrants.slice(at, at + 64) });
    return this;
  }

  id(name) {
    return this.tournament.entrants.find((entrant) => entrant.name === name).id;
  }

  draw(fields) {
    return this.desk.do({ t: "draw", round: this.tournament.rounds.length + 1, ...fields });
  }

  /** Enters random results until every table of the present round is done. */
  playRound() {
    const round = this.tournament.rounds.length;
    const latest = () => this.tournament.rounds.at(-1);
    for (const at of latest().tables.keys()) {
      for (let present = latest(); !isDone(present.tables[at]); present = latest()) {
        this.desk.do({ t: "result", round, table: at + 1, ...anyResult(this.random, present, present.tables[at]) });
      }
    }
    return this;
  }

  playToEnd() {
    if (this.tournament.rounds.length > 0) this.playRound();
    while (this.state.phase !== "over") this.draw().playRound();
    return this;
  }

  ring() {
    this.clock.now = Math.max(this.clock.now, this.alarm);
    this.alarm = null;
    this.director.ring();
  }

  pass(time) {
    const until = this.clock.now + time;
    while (this.alarm <= until) this.ring();
    this.clock.now = until;
    return this;
  }

  /** Forgets all but the rows and the sockets. */
  sleep() {
    const read = readTournament((key) => this.rows.get(key));
    assert.ok(read.ok, read.problem);
    this.director = new Director(read.value, this.venue);
    for (const phone of this.phones) phone.told = {};
    return this;
  }
}
