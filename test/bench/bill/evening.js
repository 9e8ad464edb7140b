// Browsers at one metered table. They send what the web client sends, when it would, on the meter's clock.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { timeoutMove } from "../../../shared/rules/index.ts";
import { Client, openTable } from "../../support/client.js";

const MOVE_EVERY = 3000;
const PING_EVERY = 20_000;

const difference = (after, before) =>
  Object.fromEntries(Object.entries(after).map(([name, count]) => [name, count - before[name]]));

export const rowsOf = ({ puts, alarmsSet, deletes }) => puts + alarmsSet + deletes;

/** The frames and closes that reach the object. Cloudflare's list is silent on closes, so they are taken as messages. */
export const messagesOf = ({ messages, pingsHeard, closes }) => messages + pingsHeard + closes;

export class Evening {
  clients = [];
  /** What the browsers have done, in the meter's terms where it has them. */
  own = { sent: 0, framesSeen: 0, closed: 0, pings: 0, moves: 0 };

  static async at({ origin, read }) {
    const evening = new Evening();
    const { now, tally } = await read();
    return Object.assign(evening, { origin, read, now, first: tally, tally, pingAt: now + PING_EVERY });
  }

  get view() {
    return this.clients[0].view;
  }

  /** Everything that was counted during `work`. */
  async count(work) {
    const before = { ...this.tally, ...this.own };
    await work();
    await this.settle();
    return difference({ ...this.tally, ...this.own }, before);
  }

  /** Waits until the object has handled all that was sent, and the browsers have all that it answered. */
  async settle(order) {
    for (let tries = 0; tries < 50_000; tries++) {
      const { now, tally, bytes = this.bytes } = await this.read(tries === 0 ? order : undefined);
      Object.assign(this, { now, tally, bytes });
      const { messages, framesSent, closes } = difference(tally, this.first);
      const { sent, framesSeen, closed } = this.own;
      if (messages < sent || framesSeen < framesSent || closes < closed) continue;
      const [refusal] = this.clients.flatMap(({ errors }) => errors);
      if (refusal) throw new Error(`the table refused: ${refusal.message}`);
      return;
    }
    throw new Error("the table never came to rest");
  }

  send(client, message) {
    client.send(message);
    this.own.sent++;
    return this.settle();
  }

  /** The header marks a browser, for which a table's page does not wake the table. */
  async get(path) {
    const response = await fetch(this.origin + path, { headers: { "Sec-Fetch-Dest": "empty" } });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await response.arrayBuffer();
  }

  /** A browser that is new here asks for a page, and its service worker for the one that it keeps. */
  async firstVisit(path) {
    await this.get(path);
    await this.get("/bots");
  }

  /** A new browser finds no cookie, and sets one if it sits down. */
  async askForCookie(token) {
    const requests = [{}, ...(token ? [{ method: "PUT", body: JSON.stringify({ token }) }] : [])];
    for (const request of requests) await (await fetch(`${this.origin}/api/me`, request)).arrayBuffer();
  }

  async open() {
    await this.firstVisit("/");
    this.code = await openTable(this.origin);
    await this.connect({});
  }

  /** A first visit by the link. */
  async arrive(hello = {}) {
    await this.firstVisit(`/t/${this.code}`);
    await this.get(`/api/tables/${this.code}`);
    await this.connect(hello);
  }

  async connect(hello) {
    const client = new Client(`${this.origin.replace("http", "ws")}/api/tables/${this.code}/ws`);
    client.socket.on("message", (frame) => {
      if (String(frame) === "pong") client.emit("pong");
      else this.own.framesSeen++;
    });
    await once(client.socket, "open");
    const name = `Guest ${this.clients.push(client)}`;
    const token = `the token of ${name}`;
    await this.askForCookie(!hello.watch && token);
    await this.send(client, { t: "hello", v: 1, token, name, ...hello });
  }

  async leave(client = this.clients.at(-1)) {
    this.clients = this.clients.filter((other) => other !== client);
    client.close();
    this.own.closed++;
    await this.settle();
  }

  async ping() {
    await Promise.all(this.clients.map((client) => client.socket.send("ping") ?? once(client, "pong")));
    this.own.pings += this.clients.length;
    this.pingAt = this.now + PING_EVERY;
  }

  /** Lets time pass, with its alarms and pings. Ends early once `isDone`. */
  async wait(time, isDone = () => false) {
    const end = this.now + time;
    while (this.now < end && !isDone()) {
      const isAnyoneThere = this.clients.length > 0;
      if (isAnyoneThere && this.pingAt <= this.now) await this.ping();
      const until = isAnyoneThere ? Math.min(end, this.pingAt) : end;
      await this.settle({ code: this.code, until, pingedAt: this.pingAt - PING_EVERY });
    }
  }

  async personMoves(client) {
    // The person first watches the moves that the table has made ahead.
    await this.wait(Math.max(0, this.view.match.movedAt - this.now) + MOVE_EVERY);
    const { game, rules } = this.view;
    const { step } = game;
    const move = { ...timeoutMove(rules, game), step };
    if (move.t === "roll") {
      const { kept } = game.players.find(({ id }) => id === client.id);
      const keep = move.keep.filter((at) => kept.includes(at));
      for (const at of move.keep.filter((at) => !kept.includes(at))) {
        keep.push(at);
        await this.send(client, { t: "aside", step, keep });
      }
      move.entropy = createHash("sha256").update(`${this.code}:${step}`).digest("hex").slice(0, 32);
    }
    await this.send(client, move);
  }

  async botMoves() {
    const { step } = this.view.game;
    await this.wait(60_000, () => this.view.game.step > step);
    if (this.view.game.step === step) throw new Error("the bot never moved");
  }

  /** From `start` until the last alarm of the game has rung, and every browser has fetched the record. */
  async play() {
    await this.send(this.clients[0], { t: "start" });
    while (this.view.game.loser === null) {
      const client = this.clients.find(({ id }) => id === this.view.game.turn);
      await (client ? this.personMoves(client) : this.botMoves());
    }
    this.own.moves += this.view.game.step;
    for (const _ of this.clients) await this.get(`/api/tables/${this.code}/games/${this.view.games}`);
    await this.wait(this.view.turnSeconds * 1000 + 3000);
  }
}
