// The transport to a table on the server.

import type { ClientMessage, Refusal, ServerMessage, TableView } from "../../../shared/protocol.ts";
import type { Token } from "../../../shared/wire/identity.ts";
import { lookUp } from "../../browser/api.ts";
import type { Waits } from "../../browser/device.ts";
import { load, randomToken } from "../../browser/saved.ts";
import type { Schedule } from "../../browser/schedule.ts";
import { ownToken } from "../../browser/token.ts";
import { forgetVisit, hasPlace, pendingAt } from "../../browser/visits.ts";
import { createConnection } from "../../net/connection.ts";
import type { Result, Transport, TransportEvents } from "../transport.ts";
import { afterHearing, afterRefusal, afterSending, messagesFor, sitsOrWaits } from "./pending.ts";
import { createSyncs } from "./syncs.ts";
import { createTableNotes } from "./table-notes.ts";
import { createWitness } from "./witnesses.ts";

/** What someone who is new to a table has come for. */
export type Wish = "sit" | "watch" | "claim";

/** How someone comes to a table. */
export interface Entry {
  code: string;
  name: string;
  /** In place of the one that this browser remembers. */
  face?: number;
  watch: boolean;
  /** Watches under a token of its own, so that it is never the player whose browser it shares. */
  television?: boolean;
  /** For a table of a series, which knows this page by a token of its own and is not listed under "Your tables". */
  seriesToken?: Token;
  /** Asks at once for the place with this id. */
  claims?: string;
  /** Has come for the book. For a stranger that is no visit, so the table's link will still ask for a name. */
  onlyReads?: boolean;
}

export function onlineTransport(entry: Entry, waits: Waits, schedule: Schedule): Transport {
  const { code, television, seriesToken } = entry;
  /** What the next hello says. It follows the table's views. */
  const introduction = {
    token: seriesToken ?? (television ? randomToken() : load("token")),
    name: entry.name,
    face: entry.face ?? load("face"),
    watch: entry.watch,
  };
  const witness = createWitness(code);
  const notes = television || seriesToken ? undefined : createTableNotes(entry);
  const sync = () => void send({ t: "sync" });
  const syncs = createSyncs(sync, waits, schedule);
  let pending = television ? {} : pendingAt(code, Date.now());
  if (entry.claims) pending = afterSending(pending, { t: "claim", id: entry.claims });
  let you = "";
  /** The last view that came on the present socket. */
  let view: TableView | undefined;
  let events: TransportEvents;

  async function hello(): Promise<ClientMessage> {
    view = undefined;
    notes?.reconnected();
    introduction.token ??= await ownToken();
    return {
      t: "hello",
      v: 1,
      token: introduction.token,
      name: introduction.name,
      face: introduction.face,
      watch: introduction.watch,
      television,
    };
  }

  /** A move carries the time of the tap, and a roll also this browser's random bytes. */
  function completed(message: ClientMessage): ClientMessage {
    if (message.t !== "roll" && message.t !== "lift" && message.t !== "cupDown") return message;
    const move = { ...message, at: Math.floor(connection.now()) };
    return move.t === "roll" ? { ...move, entropy: witness.entropyFor(move) } : move;
  }

  /** Only a companion is named. */
  const signed = (message: ClientMessage, as?: string): ClientMessage =>
    as && as !== you ? Object.assign({ as }, message) : message;

  const tellRefusal = (refusal: Refusal) => events.received({ t: "error", ...refusal });

  function refused(message: ClientMessage, refusal: Refusal): void {
    if (message.t === "roll") witness.refused(message.step, refusal);
    pending = afterRefusal(pending, message);
    events.requested?.(pending.request ?? null);
  }

  const send: Transport["send"] = (message, as, onReply) => {
    if (connection.status.peek().t !== "live") return false;
    const isSent = connection.send(signed(completed(message), as), (reply) => {
      if (reply.t === "refused") refused(message, reply.refusal);
      if (onReply) onReply(reply);
      else if (reply.t === "refused") tellRefusal(reply.refusal);
    });
    if (!isSent) return false;
    notes?.sent(message);
    pending = afterSending(pending, message);
    return true;
  };

  function takeView(next: TableView): void {
    const isFirst = !view;
    view = next;
    if (isFirst) {
      for (const message of messagesFor(pending)) send(message);
      if (!introduction.watch && !sitsOrWaits(next, you) && hasPlace(next, you)) events.unseated?.();
    }
    introduction.watch = !sitsOrWaits(next, you);
    introduction.name =
      [...next.seats, ...next.waiting].find(({ id }) => id === you)?.name ?? pending.name ?? introduction.name;
    introduction.face = next.seats.find(({ id }) => id === you)?.face ?? introduction.face;
    if (introduction.token) notes?.viewed(next, you, introduction.token, pending);
    syncs.viewed(next, you);
  }

  function received(message: ServerMessage): void {
    pending = afterHearing(pending, message, you, view);
    if (!television) witness.received(message);
    if (message.t === "table") takeView(message);
    if (message.t === "welcome") you = message.you;
    events.received(message);
    events.requested?.(pending.request ?? null);
  }

  const connection = createConnection<ClientMessage, ServerMessage, Refusal, Result>({
    path: `/api/tables/${code}/ws`,
    waits,
    schedule,
    hello,
    timeOfView: (message) => (message.t === "table" ? message.now : undefined),
    lookUp: () => lookUp(code),
    received,
    woke: sync,
    touched: syncs.touched,
    helloRefused(refusal) {
      if (refusal.reason === "name") introduction.name = "";
      tellRefusal(refusal);
    },
  });
  connection.status.subscribe(({ why }) => why === "unknown" && forgetVisit(code));

  return {
    kind: seriesToken ? "series" : "online",
    status: connection.status,
    now: connection.now,
    send,
    open(opened) {
      events = opened;
      connection.open();
    },
    close() {
      for (const part of [witness, syncs, connection]) part.close();
    },
  };
}
