import { guarded } from "../../book/csv/text-cell.ts";
import { csvText } from "../../book/csv/write.ts";
import type { TournamentState } from "../protocol.ts";
import { playedInAll } from "./points.ts";

const HEADINGS = {
  en: ["place", "name", "team", "penalties", "lost", "shock outs", "withdrawn"],
  de: ["Platz", "Name", "Team", "Strafpunkte", "Verloren", "Schock aus", "Ausgestiegen"],
};

export type CsvLanguage = keyof typeof HEADINGS;

/** One line for each entrant, best first. Without points rounds, the figures are those of all games. */
export function resultsCsv(state: TournamentState, language: CsvLanguage): string {
  const { entrants, standings, settings } = state;
  const played = settings.rounds === 0 ? playedInAll(state) : undefined;
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const lines = standings.map(({ id, place, ...points }) => {
    const { penalties, lost, shockOuts } = played?.get(id) ?? points;
    const { name = "", team, withdrawn } = byId.get(id) ?? {};
    return [place, guarded(name), guarded(team ?? ""), penalties, lost, shockOuts, Number(withdrawn)];
  });
  return csvText([HEADINGS[language], ...lines], language);
}
