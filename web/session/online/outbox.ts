// Games with real dice that wait in this browser until the table says that they are in its book.
import { signal } from "@preact/signals";
import type { Refusal, Sent } from "../../../shared/protocol.ts";
import { type Queued, save } from "../../browser/saved.ts";
import type { Schedule } from "../../browser/schedule.ts";
import { waitingAt } from "../../browser/waiting.ts";
import { createSendQueue } from "../../net/send-queue.ts";
import type { Transport } from "../transport.ts";

export type GameEntry = Queued<Sent<"enter">, Refusal>;

/** The table knows a repeat by its key. Entries for a table that is gone stay, so that the page can say so. */
export function createOutbox(code: string, { send, status }: Transport, schedule: Schedule) {
  /** Those that this page has delivered, with their ids in the book. */
  const arrived = signal<{ id: number; entry: GameEntry }[]>([]);
  /** The oldest entry waits for tomorrow, because those who are no members have entered all that they may today. */
  const isOverAllowance = signal(false);
  const queue = createSendQueue<GameEntry, Refusal>({
    load: () => waitingAt(code),
    save: (entries) => save(`entries.${code}`, entries),
    send: (entry, onReply) =>
      send(entry, undefined, (reply) => {
        if (reply.t === "done" && reply.result?.t === "entered")
          arrived.value = [...arrived.peek(), { id: reply.result.id, entry }];
        isOverAllowance.value = reply.t === "refused" && reply.refusal.reason === "allowance";
        onReply(reply);
      }),
    status,
    schedule,
  });
  return { ...queue, arrived, isOverAllowance };
}
