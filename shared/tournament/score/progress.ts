// Where a tournament stands, and what is drawn next.

import { isDone, remaining } from "../../table/series/score.ts";
import type { PersonId } from "../../wire/identity.ts";
import type { Course, Phase } from "../protocol.ts";
import type { Round } from "../stored/shapes.ts";
import { byPoints } from "./points.ts";

export const tableCount = (players: number, tableSize: number): number =>
  Math.max(1, Math.min(Math.ceil(players / tableSize), Math.floor(players / 3)));

/** Also true before the first draw. */
export const isRoundDone = ({ rounds }: Course): boolean => rounds.at(-1)?.tables.every(isDone) ?? true;

export const isCutDrawn = ({ rounds }: Course): boolean => rounds.some(({ kind }) => kind !== "points");

export const hasPointsRoundLeft = (course: Course): boolean =>
  !isCutDrawn(course) && course.rounds.length < course.settings.rounds;

/** The next draw is the one at which only the best of the points rounds go on. */
export const isCutNext = (course: Course): boolean =>
  course.rounds.length > 0 && !isCutDrawn(course) && !hasPointsRoundLeft(course) && course.settings.cut > 0;

export const activeIds = ({ entrants }: Course): PersonId[] =>
  entrants.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);

/** Those who have neither withdrawn, nor missed the cut, nor been knocked out. */
export function stillIn(course: Course): PersonId[] {
  if (!isCutDrawn(course)) return activeIds(course);
  const survivors = new Set(course.rounds.at(-1)?.tables.flatMap(remaining));
  return activeIds(course).filter((id) => survivors.has(id));
}

export interface NextRound {
  kind: Round["kind"];
  players: PersonId[];
}

/** What a draw would bring, as things stand. Null if no round is left, or too few are left to play one. */
export function nextRound(course: Course): NextRound | null {
  const { settings, rounds } = course;
  let players = stillIn(course);
  if (players.length < 2 || rounds.at(-1)?.kind === "final") return null;
  if (hasPointsRoundLeft(course)) return { kind: "points", players };
  if (isCutNext(course)) {
    const ranked = byPoints(course).filter(({ entrant }) => !entrant.withdrawn);
    players = ranked.slice(0, settings.cut).map(({ entrant }) => entrant.id);
  } else if (rounds.at(-1)?.kind === "points") return null;
  return { kind: players.length <= settings.finalSize ? "final" : "knockOut", players };
}

export function phaseOf(course: Course): Phase {
  const present = course.rounds.at(-1);
  if (!present) return "joining";
  return isRoundDone(course) && !nextRound(course) ? "over" : present.kind;
}
