// A script's view of a running server, for tests and benchmarks in Node.
import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { WebSocket } from "ws";
import { serve } from "../../bin/server.ts";
import { timeoutMove } from "../../shared/rules/index.ts";

/** The built game on a free loopback port, with tables in a folder that `stop` removes. */
export async function startServer(options = {}) {
  const data = mkdtempSync(join(tmpdir(), "schocken-"));
  const server = await serve({ host: "127.0.0.1", port: 0, data, ...options });
  return {
    origin: `http://127.0.0.1:${server.port}`,
    async stop() {
      await server.stop();
      rmSync(data, { recursive: true, force: true });
    },
  };
}

export async function openTable(origin, settings = {}) {
  const response = await fetch(`${origin}/api/tables`, { method: "POST", body: JSON.stringify(settings) });
  if (response.status !== 201) throw new Error(`no table: ${await response.text()}`);
  return (await response.json()).code;
}

/** One socket at a table. Emits each message under its `t`. */
export class Client extends EventEmitter {
  static async join(origin, code, hello = {}) {
    const client = new Client(`${origin.replace("http", "ws")}/api/tables/${code}/ws`);
    await once(client.socket, "open");
    client.token = hello.token ?? randomUUID();
    client.send({ t: "hello", v: 1, name: "", ...hello, token: client.token });
    await client.until(() => true);
    return client;
  }

  constructor(url) {
    super();
    this.socket = new WebSocket(url);
    this.errors = [];
    this.socket.on("error", () => {});
    this.socket.on("message", (data) => {
      if (String(data) === "pong") return;
      const message = JSON.parse(data);
      if (message.t === "welcome") this.id = message.you;
      if (message.t === "table") this.view = message;
      if (message.t === "error") this.errors.push(message);
      else this.emit(message.t, message);
    });
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** The first view, from the present one on, that `holds`. */
  until(holds, timeout = 20_000) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`never saw ${holds}: ${JSON.stringify(this.errors)}`)), timeout);
      const look = () => {
        if (!this.view || !holds(this.view)) return;
        clearTimeout(timer);
        this.off("table", look);
        resolve(this.view);
      };
      this.on("table", look);
      look();
    });
  }

  /** Asks for a view, so that whatever the table has done by now is in it. */
  fresh() {
    const { view } = this;
    this.send({ t: "sync" });
    return this.until((next) => next !== view);
  }

  get seated() {
    return this.view.seats.map(({ name }) => name);
  }

  /** Makes one move, if it is this client's turn. */
  move(choose = timeoutMove) {
    const { game, match } = this.view;
    if (game?.turn === this.id) this.send({ ...choose(match.rules, game), step: game.step });
  }

  /** Moves whenever it is this client's turn, until the returned function is called. */
  autoplay(choose) {
    const move = () => this.move(choose);
    this.on("table", move);
    move();
    return () => this.off("table", move);
  }

  close() {
    this.socket.close();
  }
}
