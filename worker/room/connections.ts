import type { KeyHash } from "../../shared/wire/identity.ts";
import { CLOSE, LIMITS, TIMES } from "../../shared/wire/limits.ts";
import { type Attachment, Connection, closeSocket } from "./connection.ts";

const HELLO_WITHIN = 30_000;

export interface SocketLimits {
  sockets: number;
  socketsWithoutHello: number;
}

/** An object's open sockets and the limits on their number. Rebuilt from the runtime whenever the object wakes. */
export class Connections<Attached extends Attachment, Message> {
  /** Oldest first, like each of the two below. */
  private readonly all = new Map<WebSocket, Connection<Attached, Message>>();
  private readonly withoutHello = new Set<Connection<Attached, Message>>();
  protected readonly byKey = new Map<KeyHash, Connection<Attached, Message>[]>();

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly limits: SocketLimits,
  ) {}

  /** Takes over the sockets that stayed open while the object slept. `read` gives undefined for what it cannot read. */
  restore(read: (socket: WebSocket) => Attached | undefined): void {
    // The runtime answers pings without waking the object, so an idle page costs nothing.
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    const connections = this.ctx.getWebSockets().flatMap((socket) => {
      if (socket.readyState !== WebSocket.OPEN) return [];
      const attached = read(socket);
      // Another release wrote it. The page reconnects and says hello again.
      if (!attached) closeSocket(socket, CLOSE.restart, "The server was updated");
      return attached ? new Connection<Attached, Message>(socket, attached) : [];
    });
    for (const connection of connections.sort((a, b) => a.attached.openedAt - b.attached.openedAt))
      this.index(connection);
  }

  private index(connection: Connection<Attached, Message>): void {
    const { visitor } = connection.attached;
    this.all.set(connection.socket, connection);
    if (visitor) this.byKey.set(visitor.key, [...this.of(visitor.key), connection]);
    else this.withoutHello.add(connection);
  }

  get(socket: WebSocket): Connection<Attached, Message> | undefined {
    return this.all.get(socket);
  }

  of(key: KeyHash): Connection<Attached, Message>[] {
    return this.byKey.get(key) ?? [];
  }

  /** All that have said hello. */
  *greeted(): Generator<Connection<Attached, Message>> {
    for (const connection of this.all.values()) if (connection.attached.visitor) yield connection;
  }

  /** Gives the answer that opens a new socket. */
  accept(attached: Attached): Response {
    for (const connection of this.withoutHello) {
      const isRecent = attached.openedAt - connection.attached.openedAt < HELLO_WITHIN;
      if (this.withoutHello.size < this.limits.socketsWithoutHello && isRecent) break;
      this.close(connection, CLOSE.noHello, "No hello");
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    const connection = new Connection<Attached, Message>(server, attached);
    connection.attach();
    this.index(connection);
    return new Response(null, { status: 101, webSocket: client });
  }

  greet(connection: Connection<Attached, Message>, visitor: NonNullable<Attached["visitor"]>): void {
    const [oldest, ...others] = this.of(visitor.key);
    if (oldest && others.length + 1 >= LIMITS.socketsPerToken) this.close(oldest, CLOSE.replaced, "Opened elsewhere");
    this.withoutHello.delete(connection);
    connection.attached.visitor = visitor;
    connection.attach();
    this.index(connection);
  }

  /** Whether `key` can say hello. At the limit it closes the oldest silent watcher or, if `key` has a place, the oldest watcher. */
  makeRoom(key: KeyHash, hasPlace: (key: KeyHash) => boolean, now: number): boolean {
    if (this.all.size - this.withoutHello.size < this.limits.sockets) return true;
    const watchers = [...this.greeted()].filter(({ attached: { visitor } }) => visitor && !hasPlace(visitor.key));
    const silent = watchers.find(({ socket, attached }) => now - this.heardOn(socket, attached) >= TIMES.silence);
    const leaving = silent ?? (hasPlace(key) ? watchers[0] : undefined);
    if (leaving) this.close(leaving, CLOSE.full, "Too many are watching");
    return leaving !== undefined;
  }

  close(connection: Connection<Attached, Message>, code: number, reason: string): void {
    const { visitor } = connection.attached;
    this.all.delete(connection.socket);
    this.withoutHello.delete(connection);
    if (visitor) {
      const others = this.of(visitor.key).filter((other) => other !== connection);
      if (others.length > 0) this.byKey.set(visitor.key, others);
      else this.byKey.delete(visitor.key);
    }
    closeSocket(connection.socket, code, reason);
  }

  closeAll(code: number, reason: string): void {
    for (const connection of this.all.values()) this.close(connection, code, reason);
  }

  /** When a socket last sent a message or a ping. */
  protected heardOn(socket: WebSocket, { heardAt }: Attached): number {
    return Math.max(heardAt, this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0);
  }

  lastHeard(key: KeyHash): number | undefined {
    const connections = this.byKey.get(key);
    return connections && Math.max(...connections.map(({ socket, attached }) => this.heardOn(socket, attached)));
  }
}
