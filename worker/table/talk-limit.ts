import type { ClientMessage } from "../../shared/protocol.ts";
import type { TokenHash } from "../../shared/wire/identity.ts";
import { TIMES } from "../../shared/wire/limits.ts";

/** Allows each person one reaction, one shake and one line of text a second. It lives in memory, which outlasts a second. */
export class TalkLimit {
  private readonly sentAt: Partial<Record<ClientMessage["t"], Map<TokenHash, number>>> = {
    react: new Map(),
    shake: new Map(),
    say: new Map(),
  };

  allows(tokenHash: TokenHash, { t }: ClientMessage, now: number): boolean {
    return now - (this.sentAt[t]?.get(tokenHash) ?? 0) >= TIMES.reaction;
  }

  count(tokenHash: TokenHash, { t }: ClientMessage, now: number): void {
    const sentAt = this.sentAt[t];
    if (!sentAt) return;
    for (const [other, at] of sentAt) if (now - at >= TIMES.reaction) sentAt.delete(other);
    sentAt.set(tokenHash, now);
  }
}
