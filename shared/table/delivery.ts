// Who is told what after an event. The Durable Object and the table in the page both send through this.

import { hasLostPlace, idOf, personByToken, placeOwedTo } from "../club/index.ts";
import type { ServerMessage } from "../protocol.ts";
import type { TokenHash } from "../wire/identity.ts";
import { ABOUT_SERVER, answerTo } from "../wire/message.ts";
import type { Outcome, TableEvent } from "./apply.ts";
import type { Table } from "./state.ts";
import { tableView } from "./view.ts";

/** The ways in which a transport can reach the people at a table during one event. */
export interface Audience {
  /** To the one connection that the event's message came on. */
  toSender(message: ServerMessage): void;
  /** To every connection of one person. */
  toToken(tokenHash: TokenHash, message: ServerMessage): void;
  /** To every connection that has said hello, the sender's included. */
  toEveryone(message: ServerMessage): void;
  /** The same, without the sender's connection. */
  toOthers(message: ServerMessage): void;
  /** How many people are connected without a seat. */
  watchers(): number;
}

function welcome({ club }: Table, tokenHash: TokenHash): ServerMessage {
  const moved =
    hasLostPlace(club, tokenHash) && (personByToken(club, tokenHash)?.standing ?? "stranger") === "stranger";
  const owed = placeOwedTo(club, tokenHash);
  return {
    t: "welcome",
    you: idOf(club, tokenHash),
    ...ABOUT_SERVER,
    ...(moved && { moved }),
    ...(owed && { mayTakeBack: { id: owed.id, name: owed.name } }),
  };
}

/** Sends what follows from an event. Store the outcome first, so that nobody sees what could be lost. */
export function deliver(audience: Audience, event: TableEvent, outcome: Outcome, now: number): void {
  const { table, steps, requests, isNews, declined, refusal, relay, reply, rewelcomed = [] } = outcome;
  const view = (of = table): ServerMessage => ({ t: "table", ...tableView(of, now, audience.watchers(), requests) });
  const sent = event.t === "message" ? event : undefined;
  const isHello = sent?.message.t === "hello";

  if (isHello) audience.toSender(welcome(table, sent.from.tokenHash));
  for (const tokenHash of rewelcomed) audience.toToken(tokenHash, welcome(table, tokenHash));
  for (const tokenHash of declined)
    if (tokenHash !== sent?.from.tokenHash) audience.toToken(tokenHash, { t: "declined" });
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
