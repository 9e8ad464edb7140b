import type { ServerMessage } from "../../shared/protocol.ts";
import type { Audience, ClosedSocket, SeatRequest, Visitor } from "../../shared/table/index.ts";
import type { KeyHash } from "../../shared/wire/identity.ts";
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

  private countWatchers(seatedKeys: KeyHash[]): number {
    const counted = new Set(seatedKeys.filter((key) => this.byKey.has(key)));
    for (const { attached } of this.televisions) if (attached.visitor) counted.add(attached.visitor.key);
    return this.byKey.size - counted.size;
  }

  /** Oldest first, and one for each key. */
  requests(): SeatRequest[] {
    const byKey = new Map<KeyHash, SeatRequest>();
    for (const { attached } of this.asking) if (attached.request) byKey.set(attached.request.key, attached.request);
    return [...byKey.values()].sort((a, b) => a.at - b.at);
  }

  private setRequest(connection: TableConnection, request: SeatRequest | null): void {
    if (request) this.asking.add(connection);
    else this.asking.delete(connection);
    connection.attach({ request });
  }

  /** Saves the requests on the sockets that they came on. `asker` has just made one. */
  keepRequests(requests: readonly SeatRequest[], asker?: TableConnection): void {
    const byKey = new Map(requests.map((request) => [request.key, request]));
    const holders = asker ? [...this.asking, asker] : [...this.asking];
    const held = new Set(holders.map(({ attached }) => attached.visitor?.key));
    // A request that the table made for someone, when it was locked while they waited, goes on all their sockets.
    const unasked = requests.flatMap(({ key }) => (held.has(key) ? [] : this.of(key)));
    for (const connection of [...holders, ...unasked]) {
      const { visitor, request: before } = connection.attached;
      const request = (visitor && byKey.get(visitor.key)) ?? null;
      if (request !== before) this.setRequest(connection, request);
    }
  }

  protected override noteClosed(connection: TableConnection): void {
    const { socket, attached } = connection;
    this.asking.delete(connection);
    this.televisions.delete(connection);
    if (!attached.visitor) return;
    this.closed.push({ key: attached.visitor.key, heardAt: this.heardOn(socket, attached), request: attached.request });
  }

  /** The open sockets as the table sees them during one event. */
  audience(seatedKeys: KeyHash[], sender?: TableConnection): Audience {
    return {
      toSender: (message) => sender && reply(sender, message),
      toKey: (key, message) => {
        for (const connection of this.of(key)) connection.send(message);
      },
      toEveryone: (message) => this.broadcast(JSON.stringify(message), seatedKeys),
      toOthers: (message) => this.broadcast(JSON.stringify(message), seatedKeys, sender),
      watchers: () => this.countWatchers(seatedKeys),
    };
  }

  /** Sends to everyone who has said hello. The seated go first, so that a crowd of watchers does not delay them. */
  private broadcast(text: string, seatedKeys: KeyHash[], except?: TableConnection): void {
    const send = (connections: TableConnection[]) => {
      for (const connection of connections) if (connection !== except) connection.sendText(text);
    };
    for (const key of seatedKeys) send(this.of(key));
    for (const [key, connections] of this.byKey) if (!seatedKeys.includes(key)) send(connections);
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
