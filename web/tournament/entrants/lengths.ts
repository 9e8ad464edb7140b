import { TOURNAMENT_LIMITS as MOST } from "../../../shared/tournament/limits.ts";
import { fitsText } from "../../../shared/wire/name.ts";

export const fitsTeam = (team: string): boolean => fitsText(team, MOST.teamCharacters, MOST.teamBytes);
export const fitsTitle = (title: string): boolean => fitsText(title, MOST.titleCharacters, MOST.titleBytes);
