import type { TokenHash } from "../../shared/wire/identity.ts";
import { CLOSE, LIMITS, TIMES } from "../../shared/wire/limits.ts";
import { RELEASE } from "../../shared/wire/message.ts";
import { type Attachment, Connection, closeSocket } from "./connection.ts";

const HELLO_WITHIN = 30_000;

/** How much right someone has to a socket when there are too many. */
export type Claim = "watcher" | "player" | "host";

interface SocketLimits {
  sockets: number;
  socketsWithoutHello: number;
}

/** An object's open sockets and the limits on their number. Rebuilt from the runtime whenever the object wakes. */
export class Connections<Attached extends Attachment> {
  /** Oldest first, like each of the two below. */
  private readonly all = new Map<WebSocket, Connection<Attached>>();
  private readonly withoutHello = new Set<Connection<Attached>>();
  protected readonly byToken = new Map<TokenHash, Connection<Attached>[]>();

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly limits: SocketLimits,
    /** What a new socket carries beside the fields that all have. */
    private readonly blank: Omit<Attached, keyof Attachment>,
  ) {}

  /** Takes over the sockets that stayed open while the object slept. */
  restore(): void {
    // The runtime answers pings without waking the object, so an idle page costs nothing.
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    const connections = this.ctx.getWebSockets().flatMap((socket) => {
      if (socket.readyState !== WebSocket.OPEN) return [];
      const attached = this.attachmentOf(socket);
      // The page then reconnects, and says hello again.
      if (!attached) closeSocket(socket, CLOSE.restart, "The server was updated");
      return attached ? new Connection<Attached>(socket, attached) : [];
    });
    for (const connection of connections.sort((a, b) => a.attached.openedAt - b.attached.openedAt))
      this.index(connection);
  }

  /** Undefined if another release wrote it. */
  private attachmentOf(socket: WebSocket): Attached | undefined {
    const attached: Attached | null = socket.deserializeAttachment();
    return attached?.release === RELEASE ? attached : undefined;
  }

  private index(connection: Connection<Attached>): void {
    const { visitor } = connection.attached;
    this.all.set(connection.socket, connection);
    if (visitor) this.byToken.set(visitor.tokenHash, [...this.of(visitor.tokenHash), connection]);
    else this.withoutHello.add(connection);
  }

  get(socket: WebSocket): Connection<Attached> | undefined {
    return this.all.get(socket);
  }

  of(tokenHash: TokenHash): Connection<Attached>[] {
    return this.byToken.get(tokenHash) ?? [];
  }

  /** All that have said hello. */
  *greeted(): Generator<Connection<Attached>> {
    for (const connection of this.all.values()) if (connection.attached.visitor) yield connection;
  }

  /** Gives the answer that opens a new socket. */
  accept(now: number): Response {
    for (const connection of this.withoutHello) {
      const isRecent = now - connection.attached.openedAt < HELLO_WITHIN;
      if (this.withoutHello.size < this.limits.socketsWithoutHello && isRecent) break;
      this.close(connection, CLOSE.noHello, "No hello");
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server);
    const attached = { ...this.blank, release: RELEASE, openedAt: now, heardAt: now, visitor: null };
    const connection = new Connection(server, attached as Attached);
    connection.attach();
    this.index(connection);
    return new Response(null, { status: 101, webSocket: client });
  }

  greet(connection: Connection<Attached>, visitor: NonNullable<Attached["visitor"]>): void {
    const [oldest, ...others] = this.of(visitor.tokenHash);
    if (oldest && others.length + 1 >= LIMITS.socketsPerToken) this.close(oldest, CLOSE.replaced, "Opened elsewhere");
    this.withoutHello.delete(connection);
    connection.attached.visitor = visitor;
    connection.attach();
    this.index(connection);
  }

  /**
   * Whether someone with this claim can say hello. At the limit, the oldest silent watcher is closed for anyone. For
   * someone with a place, so is the oldest watcher, and then the oldest socket of a player who has several.
   */
  makeRoom(tokenHash: TokenHash, claimOf: (tokenHash: TokenHash) => Claim, now: number): boolean {
    if (this.all.size - this.withoutHello.size < this.limits.sockets) return true;
    const having = (claim: Claim) =>
      [...this.greeted()].filter(({ attached: { visitor } }) => visitor && claimOf(visitor.tokenHash) === claim);
    const watchers = having("watcher");
    const silent = watchers.find(({ socket, attached }) => now - this.heardOn(socket, attached) >= TIMES.silence);
    const spare = () =>
      having("player").find(({ attached: { visitor } }) => visitor && this.of(visitor.tokenHash).length > 1);
    const leaving = silent ?? (claimOf(tokenHash) === "watcher" ? undefined : (watchers[0] ?? spare()));
    if (leaving) this.close(leaving, CLOSE.full, "Too many are watching");
    return leaving !== undefined;
  }

  close(connection: Connection<Attached>, code: number, reason: string): void {
    const { visitor } = connection.attached;
    this.all.delete(connection.socket);
    this.withoutHello.delete(connection);
    if (visitor) {
      const others = this.of(visitor.tokenHash).filter((other) => other !== connection);
      if (others.length > 0) this.byToken.set(visitor.tokenHash, others);
      else this.byToken.delete(visitor.tokenHash);
    }
    this.noteClosed?.(connection);
    closeSocket(connection.socket, code, reason);
  }

  protected noteClosed?(connection: Connection<Attached>): void;

  /** For a socket that its client has closed. If that woke the object, the socket is in no list. */
  answerClose(socket: WebSocket, code: number): void {
    const attached = this.attachmentOf(socket);
    if (attached) this.close(this.get(socket) ?? new Connection(socket, attached), code, "");
    else closeSocket(socket, code, "");
  }

  closeAll(code: number, reason: string): void {
    for (const connection of this.all.values()) this.close(connection, code, reason);
  }

  /** When a socket last sent a message or a ping. */
  private heardOn(socket: WebSocket, { heardAt }: Attached): number {
    return Math.max(heardAt, this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0);
  }

  lastHeard(tokenHash: TokenHash): number | undefined {
    const connections = this.byToken.get(tokenHash);
    return connections && Math.max(...connections.map(({ socket, attached }) => this.heardOn(socket, attached)));
  }
}
