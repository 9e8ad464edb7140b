import { CLOSE, LIMITS, TIMES } from "../shared/limits.ts";
import type { Audience, Visitor } from "../shared/table/index.ts";
import { Connection, closeSocket } from "./connection.ts";

const HELLO_WITHIN = 30_000;

/** A table's open sockets and the limits on their number. Rebuilt from the runtime whenever the object wakes. */
export class Connections {
  /** Oldest first, like each of the two below. */
  private readonly all = new Map<WebSocket, Connection>();
  private readonly withoutHello = new Set<Connection>();
  private readonly byKey = new Map<string, Connection[]>();
  private answersPings: boolean | undefined;

  constructor(
    private readonly ctx: DurableObjectState,
    now: number,
  ) {
    const open = ctx.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
    for (const connection of open
      .map((socket) => new Connection(socket, now))
      .sort((a, b) => a.openedAt - b.openedAt)) {
      this.index(connection);
    }
  }

  private index(connection: Connection): void {
    this.all.set(connection.socket, connection);
    if (connection.visitor) this.byKey.set(connection.visitor.key, [...this.of(connection.visitor.key), connection]);
    else this.withoutHello.add(connection);
  }

  get(socket: WebSocket): Connection | undefined {
    return this.all.get(socket);
  }

  of(key: string): Connection[] {
    return this.byKey.get(key) ?? [];
  }

  get isFull(): boolean {
    return this.all.size - this.withoutHello.size >= LIMITS.sockets;
  }

  accept(socket: WebSocket, now: number): void {
    for (const connection of this.withoutHello) {
      if (this.withoutHello.size < LIMITS.socketsWithoutHello && now - connection.openedAt < HELLO_WITHIN) break;
      this.close(connection, CLOSE.noHello, "No hello");
    }
    this.ctx.acceptWebSocket(socket);
    this.index(new Connection(socket, now));
  }

  greet(connection: Connection, visitor: Visitor): void {
    const [oldest, ...others] = this.of(visitor.key);
    if (oldest && others.length + 1 >= LIMITS.socketsPerToken) this.close(oldest, CLOSE.replaced, "Opened elsewhere");
    this.withoutHello.delete(connection);
    connection.visitor = visitor;
    connection.attach();
    this.index(connection);
  }

  /** At a full table, closes the oldest silent watcher or, if `key` has a place, the oldest watcher. */
  makeRoom(placedKeys: string[], key: string, now: number): boolean {
    const watchers = [...this.all.values()].filter(({ visitor }) => visitor && !placedKeys.includes(visitor.key));
    const silent = watchers.find((connection) => now - connection.lastHeard(this.ctx, now) >= TIMES.silence);
    const leaving = silent ?? (placedKeys.includes(key) ? watchers[0] : undefined);
    if (leaving) this.close(leaving, CLOSE.full, "The table is full");
    return leaving !== undefined;
  }

  close(connection: Connection, code: number, reason: string): void {
    this.all.delete(connection.socket);
    this.withoutHello.delete(connection);
    if (connection.visitor) {
      const others = this.of(connection.visitor.key).filter((other) => other !== connection);
      if (others.length > 0) this.byKey.set(connection.visitor.key, others);
      else this.byKey.delete(connection.visitor.key);
    }
    closeSocket(connection.socket, code, reason);
  }

  closeAll(code: number, reason: string): void {
    for (const connection of this.all.values()) this.close(connection, code, reason);
  }

  lastHeard(key: string, now: number): number | undefined {
    const connections = this.byKey.get(key);
    return connections && Math.max(...connections.map((connection) => connection.lastHeard(this.ctx, now)));
  }

  /** The open sockets as the table sees them during one event. */
  audience(seatedKeys: string[], sender?: Connection): Audience {
    return {
      toSender: (message) => sender?.send(message),
      toKey: (key, message) => {
        for (const connection of this.of(key)) connection.send(message);
      },
      toEveryone: (message) => this.broadcast(JSON.stringify(message), seatedKeys),
      toOthers: (message) => this.broadcast(JSON.stringify(message), seatedKeys, sender),
      watchers: () => this.byKey.size - seatedKeys.filter((key) => this.byKey.has(key)).length,
    };
  }

  /** Sends to everyone who has said hello. The seated go first, so that a crowd of watchers does not delay them. */
  private broadcast(text: string, seatedKeys: string[], except?: Connection): void {
    const send = (connections: Connection[]) => {
      for (const connection of connections) if (connection !== except) connection.send(text);
    };
    for (const key of seatedKeys) send(this.of(key));
    for (const [key, connections] of this.byKey) if (!seatedKeys.includes(key)) send(connections);
  }

  /** While the runtime answers pings the object sleeps through them, and so would miss a silent player's return. */
  leavePingsToRuntime(leave: boolean): void {
    if (leave === this.answersPings) return;
    this.answersPings = leave;
    this.ctx.setWebSocketAutoResponse(leave ? new WebSocketRequestResponsePair("ping", "pong") : undefined);
  }
}
