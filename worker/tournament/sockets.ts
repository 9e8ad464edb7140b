import * as v from "valibot";
import { Listener } from "../../shared/tournament/context.ts";
import { TOURNAMENT_LIMITS } from "../../shared/tournament/limits.ts";
import { oncePer } from "../../shared/tournament/lookup.ts";
import type { Recipient } from "../../shared/tournament/news/delivery.ts";
import { TournamentMessage, type TournamentNews } from "../../shared/tournament/protocol.ts";
import { FORMAT } from "../../shared/tournament/stored/shapes.ts";
import type { Connection } from "../room/connection.ts";
import { Connections } from "../room/connections.ts";
import type { Grammar } from "../room/frame.ts";

const Attachment = v.object({
  format: v.literal(FORMAT),
  openedAt: v.number(),
  heardAt: v.number(),
  visitor: v.nullable(Listener),
});
type Attachment = v.InferOutput<typeof Attachment>;

export type TournamentConnection = Connection<Attachment, TournamentNews>;

export const GRAMMAR: Grammar<TournamentMessage> = {
  schema: TournamentMessage,
  bytes: TOURNAMENT_LIMITS.messageBytes,
};

/** Only for a connection that has said hello. */
export const recipientOf = oncePer(
  (connection: TournamentConnection): Recipient => ({
    told: {},
    get listener() {
      return connection.attached.visitor as Listener;
    },
    carry: (visitor) => connection.attach({ visitor }),
    sendText: (text) => connection.sendText(text),
  }),
);

export class TournamentSockets extends Connections<Attachment, TournamentNews> {
  constructor(ctx: DurableObjectState) {
    // When the hall's network comes back, every phone connects in the same moment.
    super(ctx, { sockets: TOURNAMENT_LIMITS.sockets, socketsWithoutHello: TOURNAMENT_LIMITS.sockets });
  }

  wake(): void {
    this.restore((socket) => {
      const attached = v.safeParse(Attachment, socket.deserializeAttachment());
      return attached.success ? attached.output : undefined;
    });
  }

  open(now: number): Response {
    return this.accept({ format: FORMAT, openedAt: now, heardAt: now, visitor: null });
  }

  everyone(): Recipient[] {
    return Array.from(this.greeted(), recipientOf);
  }
}
