// Games with real dice that wait in this browser until the table says that they are in its book.
import { signal } from "@preact/signals";
import type { Refusal, Sent, ServerMessage } from "../../shared/protocol.ts";
import { save } from "../browser/saved.ts";
import type { Schedule } from "../browser/schedule.ts";
import { waitingAt } from "../browser/waiting.ts";
import { createSendQueue } from "../net/send-queue.ts";
import type { Listener, Transport } from "./transport.ts";

export type GameEntry = Sent<"enter">;

/** The table knows a repeat by its key. Entries for a table that is gone stay, so that the page can say so. */
export function createOutbox(code: string, inner: Transport, schedule: Schedule) {
  const { sendNext, lost, ...queue } = createSendQueue<GameEntry, Refusal>({
    load: () => waitingAt(code),
    save: (entries) => save(`entries.${code}`, entries),
    keyOf: ({ key }) => key,
    // Only `entered` counts as delivered. At a table of an earlier release, `done` merely means that no refusal came.
    send: (entry, onReply) => inner.send(entry, undefined, (reply) => reply.t !== "done" && onReply(reply)),
    schedule,
  });
  /** Those that this page has delivered, with their ids in the book. */
  const arrived = signal<{ id: number; entry: GameEntry }[]>([]);

  function received(message: ServerMessage, listener: Listener): void {
    if (message.t === "entered") {
      const entry = queue.waiting.peek().find(({ key }) => key === message.key);
      if (entry) arrived.value = [...arrived.peek(), { id: message.id, entry }];
      queue.remove(message.key);
    } else {
      listener.received(message);
      if (message.t === "table") sendNext();
    }
  }

  /** Use this in place of `inner`. Its listener does not hear the answers to entries. */
  const transport: Transport = {
    ...inner,
    open: (listener) =>
      inner.open({
        ...listener,
        received: (message) => received(message, listener),
        lost() {
          lost();
          listener.lost();
        },
      }),
    close() {
      lost();
      inner.close();
    },
  };

  return { ...queue, transport, arrived };
}
