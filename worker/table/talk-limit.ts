import type { ClientMessage } from "../../shared/protocol.ts";
import type { KeyHash } from "../../shared/wire/identity.ts";
import { TIMES } from "../../shared/wire/limits.ts";

/** Allows each person one reaction and one line of text a second. It lives in memory, which outlasts a second. */
export class TalkLimit {
  private readonly sentAt = { react: new Map<KeyHash, number>(), say: new Map<KeyHash, number>() };

  allows(key: KeyHash, { t }: ClientMessage, now: number): boolean {
    return (t !== "react" && t !== "say") || now - (this.sentAt[t].get(key) ?? 0) >= TIMES.reaction;
  }

  count(key: KeyHash, { t }: ClientMessage, now: number): void {
    if (t !== "react" && t !== "say") return;
    const sentAt = this.sentAt[t];
    for (const [other, at] of sentAt) if (now - at >= TIMES.reaction) sentAt.delete(other);
    sentAt.set(key, now);
  }
}
