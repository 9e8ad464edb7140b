// Games with real dice that have yet to reach their table or tournament.
import { load, storageKey } from "./saved.ts";

/** Oldest first. */
export const waitingAt = (code: string) => load(`entries.${code}`) ?? [];

/** The codes of the tables with waiting entries, or of the tournaments with waiting results. Some are no longer among "Your tables". */
export function codesWaitedFor(kind: "entries" | "results"): string[] {
  const prefix = storageKey(`${kind}.`);
  try {
    const codes = Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
    return codes.filter((code) => load(`${kind}.${code}`)?.[0]);
  } catch {
    return [];
  }
}
