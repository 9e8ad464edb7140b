import { CLOSE, LIMITS, TIMES } from "../shared/limits.ts";
import type { Audience, SeatRequest, Visitor } from "../shared/table/index.ts";
import { newAttachment, readAttachment } from "./attachment.ts";
import { Connection, closeSocket } from "./connection.ts";

const HELLO_WITHIN = 30_000;

/** A table's open sockets and the limits on their number. Rebuilt from the runtime whenever the object wakes. */
export class Connections {
  /** Oldest first, like each of the two below. */
  private readonly all = new Map<WebSocket, Connection>();
  private readonly withoutHello = new Set<Connection>();
  private readonly byKey = new Map<string, Connection[]>();

  constructor(private readonly ctx: DurableObjectState) {}

  /** Takes over the sockets that stayed open while the object slept, and gives the requests that they carry. */
  restore(storedRequests: SeatRequest[]): SeatRequest[] {
    const connections = this.ctx.getWebSockets().flatMap((socket) => {
      if (socket.readyState !== WebSocket.OPEN) return [];
      const attached = readAttachment(this.ctx, socket, storedRequests);
      // Another release wrote it. The page reconnects and says hello again.
      if (!attached) closeSocket(socket, CLOSE.restart, "The server was updated");
      return attached ? new Connection(socket, attached) : [];
    });
    for (const connection of connections.sort((a, b) => a.openedAt - b.openedAt)) this.index(connection);
    // An earlier release left pings to the runtime, which does not count them against the limit on messages.
    this.ctx.setWebSocketAutoResponse();
    const byKey = new Map(connections.flatMap(({ request }) => (request ? [[request.key, request] as const] : [])));
    return [...byKey.values()].sort((a, b) => a.at - b.at);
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
    const connection = new Connection(socket, newAttachment(now));
    connection.attach();
    this.index(connection);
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
    const silent = watchers.find((connection) => now - connection.heardAt >= TIMES.silence);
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

  lastHeard(key: string): number | undefined {
    const connections = this.byKey.get(key);
    return connections && Math.max(...connections.map(({ heardAt }) => heardAt));
  }

  holdsRequest(key: string): boolean {
    return this.of(key).some(({ request }) => request !== null);
  }

  /** Saves the table's requests on the sockets that they came on. `asker` has just made one. */
  attachRequests(requests: SeatRequest[], asker?: Connection): void {
    const byKey = new Map(requests.map((request) => [request.key, request]));
    for (const [key, connections] of this.byKey) {
      const request = byKey.get(key) ?? null;
      // A request that the table made for someone, when it was locked while they waited, goes on all their sockets.
      const holders = connections.filter((connection) => connection.request || connection === asker);
      for (const connection of holders.length > 0 ? holders : connections) {
        if (connection.request === request) continue;
        connection.request = request;
        connection.attach();
      }
    }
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
      for (const connection of connections) if (connection !== except) connection.sendText(text);
    };
    for (const key of seatedKeys) send(this.of(key));
    for (const [key, connections] of this.byKey) if (!seatedKeys.includes(key)) send(connections);
  }
}
