// The slate: everyone's running score, and their share of it from the present evening.
import { eveningAt, eveningEndsAt } from "../book/days.ts";
import type { BookGame } from "../book/game.ts";
import type { ClubContext } from "./people.ts";
import { personById } from "./people.ts";
import { type Club, FRESH_SCORE, NO_GAMES, type Person, type Score, type Tonight } from "./state.ts";

function sum<T extends Score | Tonight>(one: T, other: T, sign = 1): T {
  const total = { ...one };
  for (const field in total) (total[field] as number) += sign * (other[field] as number);
  return total;
}

/** The day of the present evening. When a new one has begun, nobody has played tonight. */
export function presentEvening({ club, now }: ClubContext): string {
  const day = eveningAt(now, club.timeZone);
  if (club.evening?.day !== day) for (const person of club.people) person.tonight = NO_GAMES;
  club.evening = { day, endsAt: eveningEndsAt(now, club.timeZone) };
  return day;
}

/** The players on whose score a game counts. Imported games, and those from before a wipe, count on nobody's. */
function scorersOf(club: Club, game: BookGame) {
  return game.players.flatMap((player) => {
    const person = personById(club, player.id);
    const counts = person && game.id > person.slateFrom && game.source.t !== "file";
    return counts ? { ...player, person, lost: player.id === game.loser } : [];
  });
}

/** Adds a game to the scores of its players, or with `sign` -1 takes it off again. */
export function chalkUp(club: Club, game: BookGame, sign: 1 | -1): void {
  for (const { person, lost, knocks, shockOuts } of scorersOf(club, game)) {
    const points = lost ? 0 : knocks > 0 ? 1 : 2;
    const chips = lost ? 1 - game.players.length : 1;
    person.played = true;
    person.score = sum(person.score, { games: 1, lost: Number(lost), knocks, shockOuts, points, chips }, sign);
  }
}

/** Adds those of `games` that belong to the present evening to their players' count for tonight. */
export function countTonight(context: ClubContext, games: readonly BookGame[]): void {
  const evening = presentEvening(context);
  for (const game of games.filter(({ day, struck }) => day === evening && !struck)) {
    for (const { person, lost, knocks, shockOuts } of scorersOf(context.club, game)) {
      const escapes = Number(knocks > 0 && !lost);
      person.tonight = sum(person.tonight, { games: 1, lost: Number(lost), shockOuts, escapes });
    }
  }
}

/** Counts afresh from the evening's games, because a game that was entered before its evening began has not been counted. */
export function recountTonight(context: ClubContext, games: readonly BookGame[]): void {
  for (const person of context.club.people) person.tonight = NO_GAMES;
  countTonight(context, games);
}

export function wipeSlate({ people, book }: Club): void {
  for (const person of people) Object.assign(person, { score: FRESH_SCORE, tonight: NO_GAMES, slateFrom: book.games });
}

/** Both sat down with the same chips, which count once. */
export function addScore(into: Person, from: Person): void {
  into.score = sum(sum(into.score, from.score), FRESH_SCORE, -1);
  into.tonight = sum(into.tonight, from.tonight);
  into.slateFrom = Math.min(into.slateFrom, from.slateFrom);
}
