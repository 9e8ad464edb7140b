// The Worker as its guests meet it, with a clock that tests move and a look into each table's storage.
import { abortAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, beforeEach, vi } from "vitest";
import { timeoutMove } from "../../shared/rules/index.ts";
import * as built from "../../worker/index.ts";

// Before every event of an object the pool imports the Worker anew, by a call to Node. That takes milliseconds, and
// lets one message overtake another, which the runtime itself never does. So it gets the one from here.
const { moduleRunner } = globalThis.__vitest_mocker__;
const importAnew = moduleRunner.import.bind(moduleRunner);
moduleRunner.import = async (path) => (path.endsWith("worker/index.ts") ? built : importAnew(path));

export const SECOND = 1000;
export const DAY = 86_400 * SECOND;
export const ORIGIN = "https://pub.test";

/** Every line logged during the present test. */
export const logs = [];

// The clock stands still, so far ahead that no alarm rings unless a test rings it.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"], now: 4_000_000_000_000 });
  logs.length = 0;
  for (const level of ["log", "warn", "error"]) vi.spyOn(console, level).mockImplementation((line) => logs.push(line));
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

export const pass = (time) => vi.setSystemTime(Date.now() + time);
export const logged = () => logs.map((line) => JSON.parse(line));

let visits = 0;

/** Each request claims an address of its own unless it names one, so that only tests of the rates meet them. */
export function request(path, { address = `2001:db8:ffff:${(visits++).toString(16)}::1`, headers, ...init } = {}) {
  return built.default.request(ORIGIN + path, { ...init, headers: { "CF-Connecting-IP": address, ...headers } }, env);
}

export const post = (body, init) => request("/api/tables", { method: "POST", body, ...init });

export async function failureOf(answer) {
  const response = await answer;
  return [response.status, (await response.json()).error?.code];
}

export const tokenOf = (name) => `the secret token of ${name}`;

export class Guest {
  inbox = [];
  look = () => {};

  constructor(socket) {
    this.socket = socket;
    socket.accept();
    socket.addEventListener("message", ({ data }) => {
      const message = data === "pong" ? { t: "pong" } : JSON.parse(data);
      if (message.t === "welcome") this.id = message.you;
      if (message.t === "table") this.view = message;
      this.inbox.push(message);
      this.look();
    });
    this.closed = new Promise((resolve) => socket.addEventListener("close", ({ code }) => resolve(code)));
  }

  send(message) {
    this.socket.send(typeof message === "string" || message instanceof Uint8Array ? message : JSON.stringify(message));
  }

  /** Takes from the inbox everything up to the first message of one of these kinds. */
  upTo(...kinds) {
    return new Promise((resolve) => {
      this.look = () => {
        const at = this.inbox.findIndex(({ t }) => kinds.includes(t));
        if (at < 0) return;
        this.look = () => {};
        resolve(this.inbox.splice(0, at + 1));
      };
      this.look();
    });
  }

  /** Everything that the table has sent since the last look: the answer to `rounds` comes after it all. */
  async news() {
    this.send({ t: "rounds" });
    return (await this.upTo("rounds")).slice(0, -1);
  }

  /** The last thing that the table sent after this message. */
  async ask(message) {
    this.send(message);
    return (await this.news()).at(-1);
  }

  /** For a socket that cannot ask for news: the next answer. */
  async answer(message) {
    this.send(message);
    return (await this.upTo("table", "error", "pong")).at(-1);
  }

  hello(name, fields) {
    return this.answer({ t: "hello", v: 1, token: tokenOf(name), name, ...fields });
  }

  leave() {
    this.socket.close(1000);
    return this.closed;
  }
}

export class Table {
  /** A table with these rows, at the time of their last change. */
  static async restored(rows) {
    const { code, changedAt } = JSON.parse(rows.table);
    const table = new Table(code);
    vi.setSystemTime(changedAt);
    await table.restart(rows);
    return table;
  }

  static async open(settings = {}) {
    return new Table((await (await post(JSON.stringify(settings))).json()).code);
  }

  /** Anna, the host, and Ben in a game where a first roll lands covered and never ends the turn. */
  static async playing(settings) {
    const table = await Table.open({ preset: "blind", ...settings });
    const [anna, ben] = [await table.join("Anna"), await table.join("Ben")];
    const { game } = await anna.ask({ t: "start" });
    await ben.news();
    const [mover, other] = game.turn === anna.id ? [anna, ben] : [ben, anna];
    return { table, anna, ben, mover, other };
  }

  constructor(code) {
    this.code = code;
    this.path = `/api/tables/${code}`;
  }

  get stub() {
    return env.TABLES.getByName(this.code);
  }

  knock(init) {
    return request(`${this.path}/ws`, { headers: { Upgrade: "websocket" }, ...init });
  }

  async connect() {
    return new Guest((await this.knock()).webSocket);
  }

  async join(name, fields) {
    const guest = await this.connect();
    await guest.hello(name, fields);
    return guest;
  }

  inside(look) {
    return runInDurableObject(this.stub, (_, ctx) => look(ctx));
  }

  rows() {
    return this.inside(({ storage }) => Object.fromEntries(storage.kv.list()));
  }

  async club() {
    return (await this.stored()).club ?? JSON.parse((await this.rows()).club);
  }

  async stored() {
    return JSON.parse((await this.rows()).table);
  }

  alarm() {
    return this.inside(({ storage }) => storage.getAlarm());
  }

  /** Moves the clock on to the alarm, and rings it. */
  async ring() {
    vi.setSystemTime(Math.max(Date.now(), await this.alarm()));
    await runDurableObjectAlarm(this.stub);
  }

  /** Drops every object's memory and sockets, as a deploy does, after putting these rows into its storage. */
  async restart(rows = {}) {
    await this.inside(({ storage }) => {
      for (const [key, value] of Object.entries(rows)) storage.kv.put(key, value);
      return storage.sync();
    });
    await abortAllDurableObjects();
  }

  /** Leaves the object with only its storage and its sockets, as sleep does. The pool cannot make it sleep for real. */
  sleep() {
    return runInDurableObject(this.stub, async (object, ctx) => {
      const fresh = new built.TableObject(ctx, env);
      await ctx.blockConcurrencyWhile(async () => {});
      Object.assign(object, fresh);
    });
  }

  /** Spies on the two ways in which any table writes a row. */
  spyOnWrites() {
    return this.inside(({ storage }) => ({
      put: vi.spyOn(Object.getPrototypeOf(storage.kv), "put"),
      setAlarm: vi.spyOn(Object.getPrototypeOf(storage), "setAlarm"),
    }));
  }

  /** Plays the running game to its end: these guests' moves by them, and any other by the alarm. */
  async finish(guests) {
    const [first] = guests;
    await first.news();
    for (let { game, match, seats } = first.view; game.loser === null; { game, match, seats } = first.view) {
      const phone = seats.find(({ id }) => id === game.turn)?.with;
      const mover = guests.find(({ id }) => id === (phone ?? game.turn));
      pass(100);
      if (mover) await mover.ask({ ...timeoutMove(match.rules, game), step: game.step, as: phone && game.turn });
      else await this.ring();
      if (mover !== first) await first.news();
    }
    return first.view;
  }
}
