// Messages that wait in this browser until the server has them, through reloads and without a signal.
import { signal } from "@preact/signals";
import type { Refusal } from "../../shared/wire/message.ts";
import type { Schedule } from "../browser/schedule.ts";
import type { OnReply, Reply } from "./requests.ts";

/** How long a message waits after the server has said that it is busy or has failed, in milliseconds. */
const RETRY = 10_000;

export interface SendQueueOptions<Item, Refused> {
  /** Oldest first. */
  load(): Item[];
  /** False if the browser would not store them. */
  save(items: Item[]): boolean;
  keyOf(item: Item): string;
  /** False if it cannot go now. */
  send(item: Item, onReply: OnReply<Refused>): boolean;
  schedule: Schedule;
}

/**
 * Sends the waiting messages one at a time, and again on every new connection. The server has to know a repeat. Then
 * each arrives exactly once, even if its answer was lost or another tab sends it too.
 */
export function createSendQueue<Item, Refused extends Refusal>(options: SendQueueOptions<Item, Refused>) {
  const { load, save, keyOf, send, schedule } = options;
  const waiting = signal(load());
  /** By key. A refused message stays, and is tried again on the next connection, since the reason may be gone by then. */
  const refusals = signal<Record<string, Refused>>({});
  let unanswered: Item | undefined;
  let cancelRetry = () => {};

  function sendNext(): void {
    // Storage is read afresh, because another tab may have changed it.
    const stored = load();
    if (JSON.stringify(stored) !== JSON.stringify(waiting.peek())) waiting.value = stored;
    if (unanswered) return;
    const next = stored.find((item) => !refusals.peek()[keyOf(item)]);
    if (next && send(next, (reply) => answered(next, reply))) unanswered = next;
  }

  function answered(item: Item, reply: Reply<Refused>): void {
    if (unanswered !== item || reply.t === "lost") return;
    if (reply.t === "done") remove(keyOf(item));
    else if (["slow_down", "server_error"].includes(reply.refusal.code)) cancelRetry = schedule(RETRY, moveOn);
    else {
      refusals.value = { ...refusals.peek(), [keyOf(item)]: reply.refusal };
      moveOn();
    }
  }

  function moveOn(): void {
    cancelRetry();
    unanswered = undefined;
    sendNext();
  }

  /** Stores the list after a change to the message with this key, whose old answer then no longer counts. */
  function change(key: string, items: Item[]): boolean {
    const isStored = save(items);
    const { [key]: refusal, ...others } = refusals.peek();
    if (refusal) refusals.value = others;
    if (unanswered && keyOf(unanswered) === key) moveOn();
    else sendNext();
    return isStored;
  }

  /** Replaces a waiting message with the same key. False if it can wait only as long as this tab is open. */
  function add(item: Item): boolean {
    const items = load();
    const at = items.findIndex((other) => keyOf(other) === keyOf(item));
    return change(keyOf(item), at < 0 ? [...items, item] : items.with(at, item));
  }

  function remove(key: string): void {
    change(
      key,
      load().filter((item) => keyOf(item) !== key),
    );
  }

  /** To be called when the connection is lost or closed. */
  function lost(): void {
    cancelRetry();
    unanswered = undefined;
    refusals.value = {};
  }

  /** `sendNext` is to be called whenever a view arrives. */
  return { waiting, refusals, add, remove, sendNext, lost };
}
