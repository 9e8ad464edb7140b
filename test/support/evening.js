// A table with a clock, sockets and a stored row of its own, for tests of the pure table.

import { planImport } from "../../shared/book/import.ts";
import { idOf, personById, phoneOwnerOf } from "../../shared/club/index.ts";
import { unpackRecord } from "../../shared/fair/index.ts";
import { ClientMessage } from "../../shared/protocol.ts";
import { timeoutMove } from "../../shared/rules/index.ts";
import { atOnce } from "../../shared/slices.ts";
import { apply, newTable, readTable, tableView, wakeAt } from "../../shared/table/index.ts";
import { hashOfToken } from "../../shared/wire/identity.ts";
import { parseJson } from "../../shared/wire/schema.ts";
import { allGames, Shelf } from "./book.js";
import { seeded } from "./games.js";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 1440 * MINUTE;

export const tokenOf = (who) => `the secret token of ${who}`;

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

function valid(parsed) {
  if (!parsed.ok) throw new Error(parsed.problem);
  return parsed.value;
}

/** People go by the name that they first said hello with. Every table is frozen, so changing one in place throws. */
export class Evening {
  now = 4_000_000_000_000;
  /** When each token with a socket was last heard; null for one that keeps pinging. */
  sockets = new Map();
  /** What the sockets ask for. */
  requests = [];
  hashes = new Map();
  records = [];
  shelf = new Shelf();
  writes = 0;

  constructor({ seed = 1, changesPerMinute, waits, table, ...settings } = {}) {
    this.random = seeded(seed);
    this.changesPerMinute = changesPerMinute;
    this.waits = waits;
    this.table = frozen(table ?? newTable("K7M2PX", settings, this.now));
    this.stored = this.table;
  }

  /** A plain evening that goes on from here without changing this one. */
  copy() {
    const copy = new Evening({ table: this.table, waits: this.waits });
    Object.assign(copy, {
      now: this.now,
      requests: this.requests,
      sockets: new Map(this.sockets),
      hashes: new Map(this.hashes),
    });
    copy.shelf.write(this.shelf.rows);
    copy.shelf.book = copy.shelf.reopened();
    return copy;
  }

  hashOf(who) {
    if (!this.hashes.has(who)) this.hashes.set(who, hashOfToken(this.table.code, tokenOf(who)));
    return this.hashes.get(who);
  }

  id(who) {
    return idOf(this.table.club, this.hashOf(who));
  }

  get view() {
    return tableView(this.table, this.now, 0, this.requests);
  }

  get seated() {
    return this.view.seats.map(({ name }) => name);
  }

  get waiting() {
    return this.view.waiting.map(({ name }) => name);
  }

  seat(name) {
    return this.view.seats.find((seat) => seat.name === name);
  }

  /** Who holds the token of the player whose turn it is; undefined for a bot. */
  get turn() {
    const { club, match } = this.table;
    const person = personById(club, match?.game.turn?.player);
    const tokenHash = person && phoneOwnerOf(club, person).tokenHash;
    return [...this.hashes].find(([, own]) => own === tokenHash)?.[0];
  }

  get timeLeft() {
    const { deadline } = this.view;
    return deadline && deadline - this.now;
  }

  get people() {
    return this.table.club.people;
  }

  /** The book's games, in the order of their ids. */
  get book() {
    return allGames(this.shelf.book).sort((a, b) => a.id - b.id);
  }

  /** Imports games as the reader of files gives them. */
  import(who, games) {
    const newId = () => `guest ${this.random()}`;
    const plan = atOnce(planImport(this.shelf.book, games, { remembered: this.people, newId, today: "2096-10-02" }));
    const { refusal } = this.happen({
      t: "message",
      from: { tokenHash: this.hashOf(who) },
      message: { t: "import", plan },
    });
    return refusal ?? plan.report;
  }

  happen(event, closed = []) {
    const outcome = apply(this.table, event, {
      now: this.now,
      requests: this.requests.filter(({ tokenHash }) => this.sockets.has(tokenHash)),
      closed,
      online: (tokenHash) => (this.sockets.has(tokenHash) ? (this.sockets.get(tokenHash) ?? this.now) : undefined),
      random: (length) => Uint8Array.from({ length }, () => this.random() * 256),
      changesPerMinute: this.changesPerMinute,
      waits: this.waits,
      book: () => this.shelf.book,
    });
    this.table = frozen(outcome.table);
    this.requests = frozen(outcome.requests);
    if (outcome.store) {
      this.stored = this.table;
      this.writes++;
      if (outcome.nextBook) frozen(this.shelf.save(outcome.nextBook).root);
    }
    this.isErased ||= outcome.erase;
    if (outcome.record) this.records.push(unpackRecord(outcome.record));
    return outcome;
  }

  send(who, t, fields = {}) {
    const message = valid(parseJson(ClientMessage, JSON.stringify({ t, ...fields })));
    const tokenHash = this.hashOf(who);
    if (t !== "hello") this.sockets.set(tokenHash, null);
    const outcome = this.happen({
      t: "message",
      from: { tokenHash, name: message.name ?? who, face: t === "hello" ? message.face : undefined },
      message,
    });
    this.sockets.set(tokenHash, null);
    return outcome;
  }

  /** Sends what must be accepted. */
  do(who, t, fields) {
    const outcome = this.send(who, t, fields);
    if (outcome.refusal) throw new Error(`${who}'s ${t}: ${outcome.refusal.message}`);
    return outcome;
  }

  /** Sends what must be refused and change nothing, and gives the reason or else the code. */
  refused(who, t, fields) {
    this.sockets.set(this.hashOf(who), null);
    const before = this.happen({ t: "wake" });
    const { refusal, table, requests } = this.send(who, t, fields);
    if (table !== before.table || requests.length !== before.requests.length)
      throw new Error(`${who}'s ${t} changed the table`);
    return refusal?.reason ?? refusal?.code;
  }

  hello(who, fields) {
    return this.send(who, "hello", { v: 1, token: tokenOf(who), name: who, ...fields });
  }

  /** One after the other, a millisecond apart. */
  join(...people) {
    for (const who of people) {
      this.now++;
      this.hello(who);
    }
    return this;
  }

  leave(...people) {
    const closed = people.map((who) => {
      const tokenHash = this.hashOf(who);
      this.sockets.delete(tokenHash);
      return { tokenHash, request: this.requests.find((request) => request.tokenHash === tokenHash) ?? null };
    });
    return this.happen({ t: "wake" }, closed);
  }

  fallSilent(who) {
    this.sockets.set(this.hashOf(who), this.now);
  }

  /** The object has slept: all that is left of the table are its rows. */
  reload() {
    this.table = frozen(valid(readTable(JSON.stringify(this.stored))));
  }

  /** Lets time pass, waking the table just when it asks for that. */
  wait(time) {
    const until = this.now + time;
    for (let at = wakeAt(this.table, this.waits); at <= until; at = wakeAt(this.table, this.waits)) {
      this.now = Math.max(this.now, at);
      this.happen({ t: "wake" });
      if (wakeAt(this.table, this.waits) <= this.now) throw new Error("the table asks to be woken in the past");
    }
    this.now = until;
  }

  start() {
    const host = [...this.hashes.keys()].find((who) => this.id(who) === this.view.host);
    this.do(host, "start");
    return this;
  }

  /** One move, by the player if they can make it and otherwise by waiting for the table. */
  move(fields) {
    const { game, match } = this.view;
    if (this.sockets.has(this.hashes.get(this.turn)) && !match.left.includes(game.turn)) {
      const { t, ...move } = timeoutMove(match.rules, game);
      return this.do(this.turn, t, { ...move, step: game.step, as: game.turn, ...fields });
    }
    if (this.timeLeft === null) throw new Error("the game is stuck");
    this.wait(this.timeLeft);
  }

  playUntil(holds) {
    while (!holds(this.view)) this.move();
    return this;
  }

  finish() {
    return this.playUntil(({ game }) => game.loser !== null);
  }
}
