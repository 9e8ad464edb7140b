// Where a tournament stands, and what is drawn next.

import { isDone, remaining } from "../../table/series/score.ts";
import type { PersonId } from "../../wire/identity.ts";
import type { Course, EntrantView, Phase } from "../protocol.ts";
import type { Round } from "../stored/shapes.ts";
import { byPoints } from "./points.ts";

export const tableCount = (players: number, tableSize: number): number =>
  Math.max(1, Math.min(Math.ceil(players / tableSize), Math.floor(players / 3)));

/** Also true before the first draw. */
export const isRoundDone = ({ rounds }: Course): boolean => rounds.at(-1)?.tables.every(isDone) ?? true;

export const isCutDrawn = ({ rounds }: Course): boolean => rounds.some(({ kind }) => kind !== "points");

/** Whether the games of a round can still be changed, because no draw has followed from them. */
export const isMendable = (course: Course, round: number): boolean =>
  round === course.rounds.length || !isCutDrawn(course);

/** Whether another result in this round could change the next draw. A points round seats everyone, whatever they have. */
export const decidesDraw = (course: Course, round: number): boolean =>
  !hasPointsRoundLeft(course) && isMendable(course, round);

export const hasPointsRoundLeft = (course: Course): boolean =>
  !isCutDrawn(course) && course.rounds.length < course.settings.rounds;

/** The next draw is the one at which only the best of the points rounds go on. */
export const isCutNext = (course: Course): boolean =>
  course.rounds.length > 0 && !isCutDrawn(course) && !hasPointsRoundLeft(course) && course.settings.cut > 0;

export const activeIds = ({ entrants }: Course): PersonId[] =>
  entrants.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);

/** Neither withdrawn nor away. */
export const canBeDrawn = ({ withdrawn, away }: EntrantView): boolean => !withdrawn && !away;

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
  const contenders = new Set(stillIn(course));
  let players = course.entrants
    .filter((entrant) => canBeDrawn(entrant) && contenders.has(entrant.id))
    .map(({ id }) => id);
  if (players.length < 2 || rounds.at(-1)?.kind === "final") return null;
  if (hasPointsRoundLeft(course)) return { kind: "points", players };
  if (isCutNext(course)) {
    const ranked = byPoints(course).filter(({ entrant }) => canBeDrawn(entrant));
    players = ranked.slice(0, settings.cut).map(({ entrant }) => entrant.id);
  } else if (rounds.at(-1)?.kind === "points") return null;
  return { kind: players.length <= settings.finalSize ? "final" : "knockOut", players };
}

export function phaseOf(course: Course): Phase {
  const present = course.rounds.at(-1);
  if (!present) return "joining";
  return isRoundDone(course) && !nextRound(course) ? "over" : present.kind;
}
