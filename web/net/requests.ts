// Matches a server's answers to the messages that they are for.
import type { Acknowledgement, Refusal } from "../../shared/wire/message.ts";

/** How a message fared. Unless a `lost` one `wasNotSent`, its connection died, and it may or may not have arrived. */
export type Reply<Refused = Refusal, Result = unknown> =
  { t: "done"; result?: Result } | { t: "refused"; refusal: Refused } | { t: "lost"; wasNotSent?: true };

export type OnReply<Refused = Refusal, Result = unknown> = (reply: Reply<Refused, Result>) => void;

/** The messages of one connection that have yet to be answered. Each gets exactly one reply. */
export function createRequests<Refused extends Refusal, Result>() {
  const open = new Map<string, OnReply<Refused, Result>>();
  let count = 0;

  function settle(ref: string, reply: Reply<Refused, Result>): boolean {
    const onReply = open.get(ref);
    open.delete(ref);
    onReply?.(reply);
    return onReply !== undefined;
  }

  return {
    /** Gives the ref to send with the message. */
    add(onReply: OnReply<Refused, Result>): string {
      const ref = String(++count);
      open.set(ref, onReply);
      return ref;
    },
    /** True if `message` was the answer to an open request, and needs no further attention. */
    hear(message: { t: string; ref?: string }): boolean {
      const answer = message as Acknowledgement<Refused, Result>;
      if (answer.ref === undefined) return false;
      return settle(
        answer.ref,
        answer.t === "done" ? { t: "done", result: answer.result } : { t: "refused", refusal: answer },
      );
    },
    loseAll(): void {
      for (const ref of [...open.keys()]) settle(ref, { t: "lost" });
    },
  };
}

/** Waits for the reply to one `send`, which gives false if its message cannot go now. */
export const replyTo = <Refused, Result>(
  send: (onReply: OnReply<Refused, Result>) => boolean,
): Promise<Reply<Refused, Result>> =>
  new Promise((resolve) => send(resolve) || resolve({ t: "lost", wasNotSent: true }));
