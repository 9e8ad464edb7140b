// Games with real dice that have yet to reach their table.
import { load, storageKey } from "./saved.ts";

/** Oldest first. */
export const waitingAt = (code: string) => load(`entries.${code}`) ?? [];

/** Also those that are no longer among "Your tables". */
export function tablesWaitedFor(): string[] {
  const prefix = storageKey("entries.");
  try {
    const codes = Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
    return codes.filter((code) => waitingAt(code).length > 0);
  } catch {
    return [];
  }
}
