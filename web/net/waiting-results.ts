// Results with real dice that wait in this browser for their tournament. Its page sends them, and so does the home screen.
import type { ReadonlySignal } from "@preact/signals";
import type { Refusal } from "../../shared/tournament/protocol.ts";
import { load, save, type WaitingResult } from "../browser/saved.ts";
import type { Schedule } from "../browser/schedule.ts";
import type { OnReply } from "./requests.ts";
import { createSendQueue } from "./send-queue.ts";
import type { Status } from "./status.ts";

interface ToTournament {
  status: ReadonlySignal<Status>;
  send(result: WaitingResult["result"], onReply: OnReply<Refusal>): boolean;
}

export const createResultQueue = (code: string, { status, send }: ToTournament, schedule: Schedule, isOwn = true) =>
  createSendQueue<WaitingResult, Refusal>({
    load: () => (isOwn && load(`results.${code}`)) || [],
    save: (entries) => save(`results.${code}`, entries),
    status,
    schedule,
    // With a card, even an empty one, it is a table's result. That holds if its sender has become an organiser since.
    send: ({ key, result }, onReply) =>
      send({ ...result, key, card: result.card ?? "" }, (reply) => {
        // After a conflict the desk has the result, and the tournament tells its sender what becomes of it.
        onReply(reply.t === "refused" && reply.refusal.reason === "conflict" ? { t: "done" } : reply);
      }),
  });
