import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Following } from "../../shared/tournament/following.ts";
import type { Settings, Status, TournamentState } from "../../shared/tournament/protocol.ts";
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
  const { all, status, revision } = useKnown();
  const isStale = !all && (state.value?.revision ?? 0) < revision;
  useEffect(() => {
    if (!all) refreshState();
  }, [status.round?.number, status.round?.playing === 0, isLive.value]);
  useEffect(() => {
    if (!isStale || !isLive.value) return;
    const timer = setInterval(refreshState, patience);
    return () => clearInterval(timer);
  }, [isStale, isLive.value]);
  return state.value ?? (hasFetchFailed.value ? "failed" : "fetching");
}

/** Gives the function that finds an entrant's name. */
export function useNames(): (id: string) => string {
  const names = useTournament().names.value;
  return (id) => names.get(id) ?? "";
}
