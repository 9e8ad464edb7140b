// How the screens of a table and of its book ask the table for something, and tell the reader if it was not done.
import { signal } from "@preact/signals";
import type { ClientMessage } from "../../shared/protocol.ts";
import type { Schedule } from "../browser/schedule.ts";
import { replyTo } from "../net/requests.ts";
import type { Stop } from "../net/status.ts";
import { t } from "../texts/index.ts";
import { refusalText } from "../texts/refusal.ts";
import type { TableReply, Transport } from "./transport.ts";

/** What went wrong, in the reader's words. Undefined if it was done. */
export function problemWith(reply: TableReply | { t: "stopped"; why: Stop }): string | undefined {
  if (reply.t === "refused") return refusalText(reply.refusal);
  if (reply.t === "lost") return reply.wasNotSent ? t().room.notSent : t().common.unanswered;
  if (reply.t === "stopped") return t().common.trouble[reply.why].join(". ");
}

export function createRequester(send: Transport["send"], schedule: Schedule, toastLasts: number) {
  /** A short message, such as a refusal. */
  const toast = signal<string | null>(null);
  let cancelToast = () => {};

  function showToast(text: string | null): void {
    cancelToast();
    toast.value = text;
    if (text) cancelToast = schedule(toastLasts, () => showToast(null));
  }

  /** For a caller that needs the result, or shows a problem in its own place with `problemWith`. */
  const request = (message: ClientMessage, as?: string): Promise<TableReply> =>
    replyTo((onReply) => send(message, as, onReply));

  /** True once the table has done it. Otherwise a toast says why not. */
  async function act(message: ClientMessage, as?: string): Promise<boolean> {
    const problem = problemWith(await request(message, as));
    if (problem) showToast(problem);
    return !problem;
  }

  return { toast, showToast, request, act };
}
