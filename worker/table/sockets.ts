import type { ServerMessage } from "../../shared/protocol.ts";
import type { Audience, ClosedSocket, SeatRequest, Visitor } from "../../shared/table/index.ts";
import type { TokenHash } from "../../shared/wire/identity.ts";
import { LIMITS } from "../../shared/wire/limits.ts";
import type { Attachment, Connection } from "../room/connection.ts";
import { Connections } from "../room/connections.ts";

export interface TableAttachment extends Attachment {
  visitor: Visitor | null;
  request: SeatRequest | null;
  /** The size of all answers to `rounds` so far. */
  roundsBytes: number;
  /** It shows the table to people who are counted already. */
  isTelevision?: true;
}

export type TableConnection = Connection<TableAttachment>;

/** A table's sockets. They are the one home of the requests for a seat. */
export class TableSockets extends Connections<TableAttachment> {
  /** Those that carry a request, so that a move need not look at a thousand watchers. */
  private readonly asking = new Set<TableConnection>();
  private readonly televisions = new Set<TableConnection>();
  /** Those that the table has not heard about yet. */
  closed: ClosedSocket[] = [];

  constructor(ctx: DurableObjectState) {
    super(ctx, LIMITS, { request: null, roundsBytes: 0 });
  }

  override restore(): void {
    super.restore();
    for (const connection of this.greeted()) {
      if (connection.attached.request) this.setRequest(connection, connection.attached.request);
      if (connection.attached.isTelevision) this.televisions.add(connection);
    }
  }

  markTelevision(connection: TableConnection): void {
    this.televisions.add(connection);
    connection.attach({ isTelevision: true });
  }

  private countWatchers(seatedTokens: TokenHash[]): number {
    const counted = new Set(seatedTokens.filter((tokenHash) => this.byToken.has(tokenHash)));
    for (const { attached } of this.televisions) if (attached.visitor) counted.add(attached.visitor.tokenHash);
    return this.byToken.size - counted.size;
  }

  /** Oldest first, and one for each token. */
  requests(): SeatRequest[] {
    const byToken = new Map<TokenHash, SeatRequest>();
    for (const { attached } of this.asking)
      if (attached.request) byToken.set(attached.request.tokenHash, attached.request);
    return [...byToken.values()].sort((a, b) => a.at - b.at);
  }

  private setRequest(connection: TableConnection, request: SeatRequest | null): void {
    if (request) this.asking.add(connection);
    else this.asking.delete(connection);
    connection.attach({ request });
  }

  /** Saves the requests on the sockets that they came on. `asker` has just made one. */
  keepRequests(requests: readonly SeatRequest[], asker?: TableConnection): void {
    const byToken = new Map(requests.map((request) => [request.tokenHash, request]));
    const holders = asker ? [...this.asking, asker] : [...this.asking];
    const held = new Set(holders.map(({ attached }) => attached.visitor?.tokenHash));
    // A request that the table made for someone, when it was locked while they waited, goes on all their sockets.
    const unasked = requests.flatMap(({ tokenHash }) => (held.has(tokenHash) ? [] : this.of(tokenHash)));
    for (const connection of [...holders, ...unasked]) {
      const { visitor, request: before } = connection.attached;
      const request = (visitor && byToken.get(visitor.tokenHash)) ?? null;
      if (request !== before) this.setRequest(connection, request);
    }
  }

  protected override noteClosed(connection: TableConnection): void {
    const { attached } = connection;
    this.asking.delete(connection);
    this.televisions.delete(connection);
    if (!attached.visitor) return;
    this.closed.push({ tokenHash: attached.visitor.tokenHash, request: attached.request });
  }

  /** The open sockets as the table sees them during one event. */
  audience(seatedTokens: TokenHash[], sender?: TableConnection): Audience {
    return {
      toSender: (message) => sender && reply(sender, message),
      toToken: (tokenHash, message) => {
        for (const connection of this.of(tokenHash)) connection.send(message);
      },
      toEveryone: (message) => this.broadcast(JSON.stringify(message), seatedTokens),
      toOthers: (message) => this.broadcast(JSON.stringify(message), seatedTokens, sender),
      watchers: () => this.countWatchers(seatedTokens),
    };
  }

  /** Sends to everyone who has said hello. The seated go first, so that a crowd of watchers does not delay them. */
  private broadcast(text: string, seatedTokens: TokenHash[], except?: TableConnection): void {
    const send = (connections: TableConnection[]) => {
      for (const connection of connections) if (connection !== except) connection.sendText(text);
    };
    for (const tokenHash of seatedTokens) send(this.of(tokenHash));
    for (const [tokenHash, connections] of this.byToken) if (!seatedTokens.includes(tokenHash)) send(connections);
  }
}

/**
 * The runtime buffers whatever a client does not read, and does not say how much. So the one answer that is far larger
 * than its question is counted over the socket's whole life.
 */
function reply(connection: TableConnection, message: ServerMessage): void {
  const text = JSON.stringify(message);
  if (message.t === "rounds") connection.attach({ roundsBytes: connection.attached.roundsBytes + text.length });
  connection.sendText(text);
}
