import type { NewTournament, TournamentState } from "../../shared/tournament/protocol.ts";
import { request } from "../browser/api.ts";
import { language } from "../texts/index.ts";

export const apiPathOf = (code: string): string => `/api/tournaments/${code}`;

export const fetchState = (code: string) => request<TournamentState>(apiPathOf(code));

export const createTournament = (settings: NewTournament, token: string) =>
  request<{ code: string }>("/api/tournaments", {
    method: "POST",
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify({ ...settings, language: language.value }),
  });
