import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Following } from "../../shared/tournament/following.ts";
import type { Settings, Status, TournamentState } from "../../shared/tournament/protocol.ts";
import { fetchState } from "./api.ts";
import type { TournamentSession } from "./session.ts";

export const TournamentContext = createContext<TournamentSession | null>(null);

export const useTournament = (): TournamentSession => useContext(TournamentContext) as TournamentSession;

/** No screen is drawn before the settings and the status are known. */
export const useKnown = () => useTournament().known.value as Following & { settings: Settings; status: Status };

/** The whole state. A phone in a hall is not sent it, and so fetches it: at first, and when a round begins or ends. */
export function useWholeState(): TournamentState | "fetching" | "failed" {
  const { code, isLive } = useTournament();
  const { state, status } = useKnown();
  const [fetched, setFetched] = useState<TournamentState | "fetching" | "failed">("fetching");
  useEffect(() => {
    if (state) return;
    fetchState(code).then((answer) =>
      setFetched((before) => (answer.ok ? answer.value : typeof before === "object" ? before : "failed")),
    );
  }, [status.round?.number, status.round?.playing === 0, isLive.value]);
  return state ?? fetched;
}

/** Gives the function that finds an entrant's name. */
export function useNames(): (id: string) => string {
  const names = useTournament().names.value;
  return (id) => names.get(id) ?? "";
}
