import type { Listener } from "../../shared/tournament/context.ts";
import { TOURNAMENT_LIMITS } from "../../shared/tournament/limits.ts";
import { oncePer } from "../../shared/tournament/lookup.ts";
import type { Recipient } from "../../shared/tournament/news/delivery.ts";
import type { Attachment, Connection } from "../room/connection.ts";
import { Connections } from "../room/connections.ts";
import { Backlog } from "./backlog.ts";

export interface TournamentAttachment extends Attachment {
  visitor: Listener | null;
}

export type TournamentConnection = Connection<TournamentAttachment>;

export class TournamentSockets extends Connections<TournamentAttachment> {
  readonly backlog: Backlog<TournamentConnection>;

  /** Only for a connection that has said hello. */
  readonly recipientOf = oncePer(
    (connection: TournamentConnection): Recipient => ({
      told: {},
      get listener() {
        return connection.attached.visitor as Listener;
      },
      carry: (visitor) => {
        this.backlog.flush(connection);
        connection.attach({ visitor });
      },
      sendText: (text) => {
        this.backlog.flush(connection);
        connection.sendText(text);
        this.backlog.noteSent(text);
      },
      inTurn: (tell) => this.backlog.add(connection, tell),
    }),
  );

  constructor(ctx: DurableObjectState) {
    // When the hall's network comes back, every phone connects in the same moment.
    super(ctx, { sockets: TOURNAMENT_LIMITS.sockets, socketsWithoutHello: TOURNAMENT_LIMITS.sockets }, {});
    this.backlog = new Backlog(ctx);
  }

  everyone(): Recipient[] {
    return Array.from(this.greeted(), this.recipientOf);
  }
}
