import { HEAD, readTournament } from "../../shared/tournament/stored/rows.ts";
import type { Tournament } from "../../shared/tournament/stored/shapes.ts";
import { logError } from "../room/log.ts";

/** Undefined if there is no tournament. */
export function loadTournament({ kv }: DurableObjectStorage, code?: string): Tournament | "unreadable" | undefined {
  if (kv.get(HEAD) === undefined) return undefined;
  const read = readTournament((key) => kv.get(key));
  if (!read.ok) logError("tournament_unreadable", { tournament: code, problem: read.problem });
  return read.ok ? read.value : "unreadable";
}

export function writeRows(storage: DurableObjectStorage, rows: Map<string, string | null>): void {
  storage.transactionSync(() => {
    for (const [key, row] of rows) {
      if (row === null) storage.kv.delete(key);
      else storage.kv.put(key, row);
    }
  });
}
