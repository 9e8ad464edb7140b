// Messages that wait in this browser until the server has them, through reloads and without a signal.
import { type ReadonlySignal, signal } from "@preact/signals";
import type { Refusal } from "../../shared/wire/message.ts";
import type { Schedule } from "../browser/schedule.ts";
import { createBackoff } from "./backoff.ts";
import type { OnReply, Reply } from "./requests.ts";
import type { Status } from "./status.ts";

/** How long a message first waits after the server has said that it is busy or has failed, in milliseconds. */
const FIRST_RETRY = 10_000;

interface SendQueueOptions<Item, Refused> {
  /** Oldest first. */
  load(): Item[];
  /** False if the browser would not store them. */
  save(items: Item[]): boolean;
  /** False if it cannot go now. */
  send(item: Item, onReply: OnReply<Refused>): boolean;
  /** That of the connection which `send` uses. The queue works for as long as that does. */
  status: ReadonlySignal<Status>;
  schedule: Schedule;
}

/**
 * Sends the waiting messages one at a time, and again on every new connection. The server has to know a repeat. Then
 * each arrives exactly once, even if its answer was lost or another tab sends it too.
 */
export function createSendQueue<Item extends { key: string }, Refused extends Refusal>(
  options: SendQueueOptions<Item, Refused>,
) {
  const { load, save, send } = options;
  const waiting = signal(load());
  /** By key. A refused message stays, and is tried again on the next connection, since the reason may be gone by then. */
  const refusals = signal<Record<string, Refused>>({});
  const retry = createBackoff(options.schedule, FIRST_RETRY);
  let unanswered: Item | undefined;

  function sendNext(): void {
    // Storage is read afresh, because another tab may have changed it.
    const stored = load();
    if (JSON.stringify(stored) !== JSON.stringify(waiting.peek())) waiting.value = stored;
    if (unanswered) return;
    const next = stored.find(({ key }) => !refusals.peek()[key]);
    if (next && send(next, (reply) => answered(next, reply))) unanswered = next;
  }

  function answered(item: Item, reply: Reply<Refused>): void {
    if (unanswered !== item || reply.t === "lost") return;
    if (reply.t === "done") {
      retry.reset();
      remove(item.key);
    } else if (["slow_down", "server_error"].includes(reply.refusal.code)) retry.later(moveOn);
    else {
      refusals.value = { ...refusals.peek(), [item.key]: reply.refusal };
      moveOn();
    }
  }

  function moveOn(): void {
    retry.cancel();
    unanswered = undefined;
    sendNext();
  }

  /** Stores the list after a change to the message with this key, whose old answer then no longer counts. */
  function change(key: string, items: Item[]): boolean {
    const isStored = save(items);
    const { [key]: refusal, ...others } = refusals.peek();
    if (refusal) refusals.value = others;
    if (unanswered?.key === key) moveOn();
    else sendNext();
    return isStored;
  }

  /** Replaces a waiting message with the same key. False if it can wait only as long as this tab is open. */
  function add(item: Item): boolean {
    const items = load();
    const at = items.findIndex(({ key }) => key === item.key);
    return change(item.key, at < 0 ? [...items, item] : items.with(at, item));
  }

  function remove(key: string): void {
    change(
      key,
      load().filter((item) => item.key !== key),
    );
  }

  options.status.subscribe(({ t }) => {
    if (t === "live") refusals.value = {};
    moveOn();
  });

  /** `refresh` takes in what another tab has added or delivered. */
  return { waiting, refusals, add, remove, refresh: sendNext };
}
