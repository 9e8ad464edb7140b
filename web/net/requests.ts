// Matches a server's answers to the messages that they are for.
import type { Refusal } from "../../shared/wire/message.ts";

/** How a message fared. One that is `lost` went into a line that died, and may or may not have arrived. */
export type Reply<Refused = Refusal> = { t: "done" } | { t: "refused"; refusal: Refused } | { t: "lost" };

export type OnReply<Refused = Refusal> = (reply: Reply<Refused>) => void;

/** The messages of one connection that have yet to be answered. Each gets exactly one reply. */
export function createRequests<Refused extends Refusal>() {
  const open = new Map<string, OnReply<Refused>>();
  let count = 0;

  /** False if no message with this ref is waiting. */
  function settle(ref: string | undefined, reply: Reply<Refused>): boolean {
    const onReply = ref === undefined ? undefined : open.get(ref);
    if (ref === undefined || !onReply) return false;
    open.delete(ref);
    onReply(reply);
    return true;
  }

  return {
    settle,
    /** Gives the ref to send with the message. */
    add(onReply: OnReply<Refused>): string {
      const ref = String(++count);
      open.set(ref, onReply);
      return ref;
    },
    /** True if `message` was an answer, and needs no further attention. */
    hear(message: { t: string; ref?: string }): boolean {
      if (message.t === "done") return settle(message.ref, { t: "done" });
      if (message.t !== "error") return false;
      // A table of an earlier release repeats no ref. The latest message is the likeliest to be meant.
      const ref = message.ref ?? [...open.keys()].at(-1);
      return settle(ref, { t: "refused", refusal: message as typeof message & Refused });
    },
    loseAll(): void {
      for (const ref of [...open.keys()]) settle(ref, { t: "lost" });
    },
  };
}
