// The transport to a table on the server.

import type { ClientMessage, Refusal, ServerMessage, TableView } from "../../shared/protocol.ts";
import type { Token } from "../../shared/wire/identity.ts";
import { lookUp } from "../browser/api.ts";
import type { Waits } from "../browser/device.ts";
import { load, randomToken } from "../browser/saved.ts";
import { realSchedule } from "../browser/schedule.ts";
import { ownToken } from "../browser/token.ts";
import { forgetVisit, hasPlace, pendingAt } from "../browser/visits.ts";
import { openLine } from "../net/line.ts";
import type { OnReply } from "../net/requests.ts";
import { createClock } from "./clock.ts";
import { withAddedFields } from "./older-view.ts";
import { afterHearing, afterRefusal, afterSending, messagesFor, sitsOrWaits } from "./pending.ts";
import { createSyncs } from "./syncs.ts";
import { createTableNotes } from "./table-notes.ts";
import type { Listener, Transport } from "./transport.ts";
import { createWitness } from "./witnesses.ts";

/** What someone who is new to a table has come for. */
export type Wish = "sit" | "watch" | "claim";

/** How someone comes to a table. */
export interface Entry {
  code: string;
  name: string;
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

export function onlineTransport(entry: Entry, waits: Waits): Transport {
  const { code, television, seriesToken } = entry;
  /** What the next hello says. It follows the table's views. */
  const guest = {
    token: seriesToken ?? (television ? randomToken() : load("token")),
    name: entry.name,
    watch: entry.watch,
  };
  const clock = createClock();
  const witness = createWitness(code);
  const notes = television || seriesToken ? undefined : createTableNotes(entry);
  const sync = () => void send({ t: "sync" });
  const syncs = createSyncs(sync, waits, realSchedule);
  const listening = new AbortController();
  let pending = television ? {} : pendingAt(code, Date.now());
  if (entry.claims) pending = afterSending(pending, { t: "claim", id: entry.claims });
  let you = "";
  /** The last view that came on the present socket. */
  let view: TableView | undefined;
  let listener: Listener;
  let line: ReturnType<typeof openLine<ClientMessage, ServerMessage, Refusal>> | undefined;

  async function hello(): Promise<ClientMessage> {
    guest.token ??= await ownToken();
    return { t: "hello", v: 1, token: guest.token, name: guest.name, watch: guest.watch, television };
  }

  /** A move carries the time of the tap, and a roll also this browser's random bytes. */
  function completed(message: ClientMessage): ClientMessage {
    if (message.t !== "roll" && message.t !== "lift" && message.t !== "cupDown") return message;
    const move = { ...message, at: Math.floor(clock.now()) };
    return move.t === "roll" ? { ...move, entropy: witness.entropyFor(move) } : move;
  }

  /** Only a companion is named. */
  const signed = (message: ClientMessage, as?: string): ClientMessage =>
    as && as !== you ? Object.assign({ as }, message) : message;

  const tellRefusal = (refusal: Refusal) => listener.received({ t: "error", ...refusal });

  function refused(message: ClientMessage, refusal: Refusal): void {
    if (message.t === "roll") witness.refused(message.step, refusal);
    pending = afterRefusal(pending, message);
    listener.requested?.(pending.request ?? null);
  }

  function send(message: ClientMessage, as?: string, onReply?: OnReply<Refusal>): boolean {
    if (!view) return false;
    const isSent = line?.send(signed(completed(message), as), (reply) => {
      if (reply.t === "refused") refused(message, reply.refusal);
      if (onReply) onReply(reply);
      else if (reply.t === "refused") tellRefusal(reply.refusal);
    });
    if (!isSent) return false;
    notes?.sent(message);
    pending = afterSending(pending, message);
    return true;
  }

  function takeView(next: TableView): void {
    const isFirst = !view;
    view = next;
    if (isFirst) {
      clock.reset(next.now);
      for (const message of messagesFor(pending)) send(message);
      if (!guest.watch && !sitsOrWaits(next, you) && hasPlace(next, you)) listener.unseated?.();
    } else clock.hear(next.now);
    guest.watch = !sitsOrWaits(next, you);
    guest.name = [...next.seats, ...next.waiting].find(({ id }) => id === you)?.name ?? pending.name ?? guest.name;
    if (guest.token) notes?.viewed(next, you, guest.token, pending);
    syncs.viewed(next, you);
  }

  function received(sent: ServerMessage): void {
    const message = sent.t === "table" ? withAddedFields(sent) : sent;
    pending = afterHearing(pending, message, you, view);
    if (!television) witness.received(message);
    if (message.t === "table") takeView(message);
    if (message.t === "welcome") you = message.you;
    listener.received(message);
    listener.requested?.(pending.request ?? null);
  }

  return {
    kind: seriesToken ? "series" : "online",
    now: clock.now,
    send,
    open(opened) {
      listener = opened;
      for (const type of ["pointerdown", "keydown"])
        addEventListener(type, syncs.touched, { signal: listening.signal });
      line = openLine<ClientMessage, ServerMessage, Refusal>({
        path: `/api/tables/${code}/ws`,
        waits,
        hello,
        isView: ({ t }) => t === "table",
        lookUp: () => lookUp(code),
        received,
        woke: sync,
        helloRefused(refusal) {
          if (refusal.reason === "name") guest.name = "";
          tellRefusal(refusal);
        },
        lost() {
          view = undefined;
          notes?.lost();
          listener.lost();
        },
        stopped(why, isFinal) {
          if (why === "unknown") forgetVisit(code);
          listener.stopped(why, isFinal);
        },
      });
    },
    close() {
      listening.abort();
      for (const part of [witness, syncs, line]) part?.close();
    },
  };
}
