// Messages that wait in this browser until the server has them, through reloads and without a signal.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Refusal } from "../../shared/wire/message.ts";
import type { Queued } from "../browser/saved.ts";
import type { Schedule } from "../browser/schedule.ts";
import { createBackoff } from "./backoff.ts";
import type { OnReply, Reply } from "./requests.ts";
import type { Status } from "./status.ts";

/** How long a message first waits after the server has said that it is busy or has failed, in milliseconds. */
const FIRST_RETRY = 10_000;

interface SendQueueOptions<Item, Refused> {
  /** Oldest first. */
  load(): Queued<Item, Refused>[];
  /** False if the browser would not store them. */
  save(items: Queued<Item, Refused>[]): boolean;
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
  /** The keys of what the present connection has refused. The next one tries again, since the reason may be gone by then. */
  const tried = signal<string[]>([]);
  const retry = createBackoff(options.schedule, FIRST_RETRY);
  let unanswered: Item | undefined;

  function sendNext(): void {
    // Storage is read afresh, because another tab may have changed it.
    const stored = load();
    if (JSON.stringify(stored) !== JSON.stringify(waiting.peek())) waiting.value = stored;
    if (unanswered) return;
    const next = stored.find(({ key }) => !tried.peek().includes(key));
    if (!next) return;
    const item = { ...next, refusal: undefined };
    if (send(item, (reply) => answered(item, reply))) unanswered = item;
  }

  function answered(item: Item, reply: Reply<Refused>): void {
    if (unanswered !== item || reply.t === "lost") return;
    if (reply.t === "done") {
      retry.reset();
      remove(item.key);
    } else if (["slow_down", "server_error"].includes(reply.refusal.code)) retry.later(moveOn);
    else {
      save(load().map((other) => (other.key === item.key ? { ...other, refusal: reply.refusal } : other)));
      tried.value = [...tried.peek(), item.key];
      moveOn();
    }
  }

  function moveOn(): void {
    retry.cancel();
    unanswered = undefined;
    sendNext();
  }

  /** Stores the list after a change to the message with this key, whose old answer then no longer counts. */
  function change(key: string, items: Queued<Item, Refused>[]): boolean {
    const isStored = save(items);
    tried.value = tried.peek().filter((other) => other !== key);
    if (unanswered?.key === key) moveOn();
    else sendNext();
    return isStored;
  }

  /** Replaces a waiting message with the same key. False if it can wait only as long as this tab is open. */
  function add(added: Item): boolean {
    const item = { ...added, refusal: undefined };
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
    if (t === "live") tried.value = [];
    moveOn();
  });

  return {
    /** Also those that were refused, until the reader removes or replaces them. */
    waiting,
    /** Every message has been delivered, or refused on the present connection. */
    isSettled: computed(() => waiting.value.every(({ key }) => tried.value.includes(key))),
    add,
    remove,
    /** Takes in what another tab has added or delivered. */
    refresh: sendNext,
  };
}
