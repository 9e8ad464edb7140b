import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Following } from "../../shared/tournament/following.ts";
import type { Settings, Status, TournamentState } from "../../shared/tournament/protocol.ts";
import { useDevice } from "../browser/device.ts";
import { createBackoff } from "../net/backoff.ts";
import type { TournamentSession } from "./session.ts";

export const TournamentContext = createContext<TournamentSession | null>(null);

export const useTournament = (): TournamentSession => useContext(TournamentContext) as TournamentSession;

/** No screen is drawn before the settings and the status are known. */
export const useKnown = () => useTournament().known.value as Following & { settings: Settings; status: Status };

/**
 * The whole state, for as long as a screen shows it. Most sockets are not sent it, so it is fetched: at first, when a
 * round begins or ends, and `patience` milliseconds after it is known to have changed.
 */
export function useWholeState(patience = 10_000): TournamentState | "fetching" | "failed" {
  const { isLive, state, hasFetchFailed, refreshState } = useTournament();
  const { schedule } = useDevice();
  const { all, status, revision } = useKnown();
  const isStale = !all && (state.value?.revision ?? 0) < revision;
  useEffect(() => {
    if (!all) refreshState();
  }, [status.round?.number, status.round?.playing === 0, isLive.value]);
  // Each fetch that leaves the state stale, because it failed or was overtaken, is followed by another.
  const [fetches, setFetches] = useState(0);
  const retry = useMemo(() => createBackoff(schedule, patience), []);
  useEffect(() => {
    if (!isStale || !isLive.value) return;
    const refresh = () => refreshState().then(() => setFetches(fetches + 1));
    if (hasFetchFailed.peek()) {
      retry.later(refresh);
      return retry.cancel;
    }
    retry.reset();
    return schedule(patience, refresh);
  }, [isStale, isLive.value, fetches]);
  return state.value ?? (hasFetchFailed.value ? "failed" : "fetching");
}

/** Gives the function that finds an entrant's name. */
export function useNames(): (id: string) => string {
  const names = useTournament().names.value;
  return (id) => names.get(id) ?? "";
}
