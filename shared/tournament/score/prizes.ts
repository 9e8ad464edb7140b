// The two lists beside the standings: teams, and most Shock Outs.
import type { PersonId } from "../../wire/identity.ts";
import type { Course } from "../protocol.ts";
import { byPoints, playedInAll, type Scored } from "./points.ts";
import { standingsOf } from "./standings.ts";

/** Team-mates type their team one by one, so letter case and spacing make no difference. */
export const teamKey = (team: string): string => team.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** Sorts best first. Those whom `compare` cannot tell apart share a place. */
function placed<Line>(lines: Line[], compare: (a: Line, b: Line) => number): (Line & { place: number })[] {
  let place = 0;
  return lines.sort(compare).map((line, at) => {
    const ahead = lines[at - 1];
    if (ahead === undefined || compare(ahead, line) !== 0) place = at + 1;
    return { ...line, place };
  });
}

export interface TeamStanding {
  place: number;
  team: string;
  members: PersonId[];
  meanPenalties: number;
  /** It breaks ties, and so decides where there are no points rounds. */
  meanPlace: number;
}

/** Teams of two or more. A member who has withdrawn counts as having missed the rest, so leaving helps no team. */
export function teamsOf(course: Course): TeamStanding[] {
  const places = new Map(standingsOf(course).map(({ id, place }) => [id, place]));
  const scores = new Map(byPoints(course).map((scored) => [scored.entrant.id, scored]));
  const teams = new Map<string, { team: string; members: Scored[] }>();
  for (const { id, team } of course.entrants) {
    const scored = scores.get(id);
    if (!team || !scored) continue;
    const known = teams.get(teamKey(team)) ?? { team, members: [] };
    known.members.push(scored);
    teams.set(teamKey(team), known);
  }
  const lines = [...teams.values()]
    .filter(({ members }) => members.length >= 2)
    .map(({ team, members }) => {
      const mean = (of: (member: Scored) => number) => members.reduce((sum, one) => sum + of(one), 0) / members.length;
      return {
        team,
        members: members.map(({ entrant }) => entrant.id),
        meanPenalties: mean(({ penalties }) => penalties),
        meanPlace: mean(({ entrant }) => places.get(entrant.id) ?? 0),
      };
    });
  return placed(lines, (a, b) => a.meanPenalties - b.meanPenalties || a.meanPlace - b.meanPlace);
}

/** Everyone who has thrown one, counted over all rounds. */
export function mostShockOuts(course: Course): { place: number; id: PersonId; shockOuts: number }[] {
  const totals = playedInAll(course);
  const lines = course.entrants.map(({ id }) => ({ id, shockOuts: totals.get(id)?.shockOuts ?? 0 }));
  return placed(
    lines.filter(({ shockOuts }) => shockOuts > 0),
    (a, b) => b.shockOuts - a.shockOuts,
  );
}
