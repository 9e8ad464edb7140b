import { guarded } from "../../book/csv/text-cell.ts";
import { csvText } from "../../book/csv/write.ts";
import type { TournamentState } from "../protocol.ts";

const HEADINGS = {
  en: ["place", "name", "team", "penalties", "lost", "shock outs", "withdrawn"],
  de: ["Platz", "Name", "Team", "Strafpunkte", "Verloren", "Schock aus", "Ausgestiegen"],
};

export type CsvLanguage = keyof typeof HEADINGS;

/** One line for each entrant, best first. */
export function resultsCsv({ entrants, standings }: TournamentState, language: CsvLanguage): string {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const lines = standings.map(({ id, place, penalties, lost, shockOuts }) => {
    const { name = "", team, withdrawn } = byId.get(id) ?? {};
    return [place, guarded(name), guarded(team ?? ""), penalties, lost, shockOuts, Number(withdrawn)];
  });
  return csvText([HEADINGS[language], ...lines], language);
}
