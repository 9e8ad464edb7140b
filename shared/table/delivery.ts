// Who is told what after an event. The Durable Object and the table in the page both send through this.

import { hasLostPlace, idOf, personByKey, placeOwedTo } from "../club/index.ts";
import type { ServerMessage } from "../protocol.ts";
import type { KeyHash } from "../wire/identity.ts";
import { ABOUT_SERVER, answerTo } from "../wire/message.ts";
import type { Outcome, TableEvent } from "./apply.ts";
import type { Table } from "./state.ts";
import { tableView } from "./view.ts";

/** The ways in which a transport can reach the people at a table during one event. */
export interface Audience {
  /** To the one connection that the event's message came on. */
  toSender(message: ServerMessage): void;
  /** To every connection of one person. */
  toKey(key: KeyHash, message: ServerMessage): void;
  /** To every connection that has said hello, the sender's included. */
  toEveryone(message: ServerMessage): void;
  /** The same, without the sender's connection. */
  toOthers(message: ServerMessage): void;
  /** How many people are connected without a seat. */
  watchers(): number;
}

function welcome({ club }: Table, key: KeyHash): ServerMessage {
  const moved = hasLostPlace(club, key) && (personByKey(club, key)?.standing ?? "stranger") === "stranger";
  const owed = placeOwedTo(club, key);
  return {
    t: "welcome",
    you: idOf(club, key),
    ...ABOUT_SERVER,
    ...(moved && { moved }),
    ...(owed && { mayTakeBack: { id: owed.id, name: owed.name } }),
  };
}

/** Sends what follows from an event. Store the outcome first, so that nobody sees what could be lost. */
export function deliver(audience: Audience, event: TableEvent, outcome: Outcome, now: number): void {
  const { table, steps, requests, isNews, declined, refusal, relay, reply, rekeyed = [] } = outcome;
  const view = (of = table): ServerMessage => ({ t: "table", ...tableView(of, now, audience.watchers(), requests) });
  const sent = event.t === "message" ? event : undefined;
  const isHello = sent?.message.t === "hello";

  if (isHello) audience.toSender(welcome(table, sent.from.key));
  for (const key of rekeyed) audience.toKey(key, welcome(table, key));
  for (const key of declined) if (key !== sent?.from.key) audience.toKey(key, { t: "declined" });
  if (relay?.t === "aside") audience.toOthers(relay);
  else if (relay) audience.toEveryone(relay);
  if (reply) audience.toSender(reply);

  for (const step of steps) audience.toEveryone(view(step));
  // Every message gets an answer, and a hello gets a view even if its seat was refused.
  if (isNews) audience.toEveryone(view());
  else if (isHello || (sent && !refusal && !relay && reply?.t !== "rounds")) audience.toSender(view());
  // The rounds are too large to be sent twice.
  const answer = answerTo(sent?.message.ref, refusal, reply?.t === "rounds" ? undefined : reply);
  if (answer) audience.toSender(answer);
}
