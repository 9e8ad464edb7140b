// The transport to a table that runs in this page, on the same `apply` as the server's. It makes no request.

import { batch, signal } from "@preact/signals";
import { ClientMessage, type Refusal, type ServerMessage, type Settings } from "../../../shared/protocol.ts";
import { apply, deliver, newTable, type Table, type TableEvent } from "../../../shared/table/index.ts";
import type { Token, TokenHash } from "../../../shared/wire/identity.ts";
import { readMessage } from "../../../shared/wire/message.ts";
import type { LocalMode } from "../../browser/saved.ts";
import type { Schedule } from "../../browser/schedule.ts";
import { createRequests } from "../../net/requests.ts";
import type { Status, Stop } from "../../net/status.ts";
import type { Result, Transport, TransportEvents } from "../transport.ts";
import type { LocalStore } from "./store.ts";

export interface LocalOptions {
  mode: LocalMode;
  store: LocalStore;
  /** How a new table is set up, and the name of its host. A stored table takes only the time zone. */
  fresh: { settings: Settings; name: string; initialMessages: ClientMessage[] };
  now: () => number;
  random: (bytes: number) => Uint8Array;
  /** In place of random dice. */
  seed?: string;
  schedule: Schedule;
}

/** A table in the page has no secrets to keep, so tokens are not hashed. */
const asHash = (token: string) => token as TokenHash;

/** Of whoever the device belongs to. */
const HOST_TOKEN = "host" as Token;
const HOST_HASH = asHash(HOST_TOKEN);

export function localTransport({ mode, store, fresh, now, random, seed, schedule }: LocalOptions): Transport {
  let events: TransportEvents | undefined;
  let table: Table;
  let cancelBot = () => {};
  const requests = createRequests<Refusal, Result>();
  const status = signal<Status>({ t: "connecting" });

  function end(why?: Stop) {
    if (!events) return;
    events = undefined;
    status.value = { t: "ended", why };
    cancelBot();
    store.close();
    requests.loseAll();
  }

  function receive(message: ServerMessage): void {
    if (!requests.hear(message)) events?.received(message);
  }

  const decide = (event: TableEvent) => apply(table, event, { now: now(), online: now, random, seed });

  function dispatch(event: TableEvent): void {
    if (events && !store.isOwn()) end("replaced");
    if (!events) return;
    const outcome = decide(event);
    table = outcome.table;
    if (outcome.store && !store.save(table, outcome.record)) events.unsaved?.();
    // The page stays the host's, whoever else sits down at it.
    const isHosts = event.t !== "message" || event.from.tokenHash === HOST_HASH;
    const tell = (message: ServerMessage) => (isHosts || message.t !== "welcome") && receive(message);
    const audience = { toSender: tell, toEveryone: tell, toToken() {}, toOthers() {}, watchers: () => 0 };
    deliver(audience, event, outcome, now());
  }

  /** A `hello` seats one more person at this device. Nothing is secret here, so a token is not hashed. */
  function eventOf(message: ClientMessage, as?: string): TableEvent {
    if (message.t === "hello")
      return {
        t: "message",
        from: { tokenHash: asHash(message.token), name: message.name, face: message.face },
        message,
      };
    const tokenHash = table.club.people.find(({ id }) => id === as)?.tokenHash ?? HOST_HASH;
    return { t: "message", from: { tokenHash, name: "" }, message };
  }

  const hostsHello = eventOf({ t: "hello", v: 1, token: HOST_TOKEN, name: fresh.name });

  function setUp(): void {
    table = newTable(mode, { ...fresh.settings, turnSeconds: 0 }, now());
    table = decide(hostsHello).table;
    for (const message of fresh.initialMessages) table = decide(eventOf(message)).table;
  }

  return {
    kind: mode,
    now,
    status,
    close: () => end(),
    open(opened) {
      events = opened;
      const stored = store.open(() => end("replaced"));
      if (stored === "unreadable") return end(stored);
      if (stored)
        table = { ...stored, club: { ...stored.club, timeZone: fresh.settings.timeZone ?? stored.club.timeZone } };
      else setUp();
      if (!store.save(table)) events.unsaved?.();
      batch(() => {
        status.value = { t: "live" };
        dispatch(hostsHello);
      });
    },
    send(message, as, onReply) {
      if (status.peek().t !== "live") return false;
      const ref = onReply && requests.add(onReply);
      // Checked and cleaned as on the server, so that both homes accept the same messages.
      const parsed = readMessage(ClientMessage, JSON.stringify({ ...message, ref }));
      // Answered later, as by a server: the caller may be in the middle of taking in the last answer.
      queueMicrotask(() => {
        if (parsed.ok) dispatch(eventOf(parsed.message, as));
        else receive({ t: "error", ...parsed.refusal, ...(ref && { ref }) });
      });
      return true;
    },
    // The session sets the pace: a bot opens its round as soon as the count before has been shown.
    caughtUp() {
      cancelBot();
      if (events && table.match?.deadline) cancelBot = schedule(1, wakeBot);
    },
  };

  /** Wakes the table at its deadline, whatever the device's clock says: that may have been set back since. */
  function wakeBot(): void {
    if (table.match?.deadline) table = { ...table, match: { ...table.match, deadline: now() } };
    dispatch({ t: "wake" });
  }
}
