import { DEFAULT_SETTINGS } from "../settings.ts";
import type { Tournament } from "../stored/shapes.ts";
import { abandon } from "./calls.ts";

/** Drops all but the codes of the online tables. Those stay stored until each table is gone, so a crash loses none. */
export function deleteTournament(tournament: Tournament): void {
  abandon(
    tournament,
    tournament.rounds.flatMap(({ tables }) => tables),
  );
  const nothing = { settings: DEFAULT_SETTINGS, organisers: [], entrants: [], rounds: [], undoneKeys: [] };
  Object.assign(tournament, { ...nothing, deleted: true } satisfies Partial<Tournament>);
}
