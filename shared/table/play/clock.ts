import { isClub } from "../../club/index.ts";
import { TIMES } from "../../wire/limits.ts";
import type { Context } from "../context.ts";
import { absenceOf, hasPresentPlayers, isPresent, playsInPerson, seatOf } from "../people/seating.ts";
import { whenGoneFor } from "../people/stand-in.ts";
import { givenUpAt } from "../series/no-shows.ts";
import { breakEndsAt } from "../series/overtime.ts";
import { type Match, running, type Table } from "../state.ts";
import { type Waits, waitsWith } from "../waits.ts";

/** How long the table waits for the next move before it makes one; null if it waits for good. */
function moveDelay(table: Table, waits: Waits): number | null {
  const match = running(table);
  if (!match || match.paused || !hasPresentPlayers(table)) return null;
  if (match.overdue) return waits.overdueMove;
  if (!playsInPerson(table, match.game.turn?.player)) return waits.botMove;
  return table.turnSeconds * 1000 || null;
}

/**
 * In the middle of a round the table does not wait to move for a bot or for someone away. It moves at once, and dates
 * the move for when pages will get to show it. Null if the next move has to wait.
 */
export function nextOwnMoveAt(table: Table, now: number, { botMove }: Waits): number | null {
  const match = running(table);
  if (!match || match.deadline === null || playsInPerson(table, match.game.turn?.player)) return null;
  const hasRoundBegun = match.game.done.length > 0 || match.game.turn?.rolls !== 0;
  return hasRoundBegun ? Math.max(now, match.movedAt + botMove) : null;
}

/** Everyone left while a turn was overdue. It gets a fresh timer later, and must not then count as missed twice. */
function forgiveTurn(table: Table, match: Match): void {
  const seat = seatOf(table, match.game.turn?.player);
  if (seat) seat.misses = Math.max(0, seat.misses - 1);
  match.overdue = false;
}

/** How much longer pages will show the result of the game that has just ended. */
function resultStillShown({ match }: Table, now: number, { result }: Waits): number {
  return match?.game.loser ? Math.max(0, match.movedAt + result - now) : 0;
}

/** The wait begins when the player's last socket closes or their turn comes, so a reload costs them nothing. */
function playForAt(table: Table, { game, paused, overdue, movedAt }: Match, { lineGone }: Waits): number | null {
  const closedAt = absenceOf(table, game.turn?.player)?.closedAt ?? null;
  const keepsOthersWaiting = closedAt !== null && !paused && !overdue && playsInPerson(table, game.turn?.player);
  return keepsOthersWaiting ? Math.max(closedAt, movedAt) + lineGone : null;
}

/** Keeps the deadline of `before` while the same wait goes on, and starts it afresh otherwise. */
export function setDeadline({ table, now, waits }: Context, before: Table): void {
  const { match } = table;
  if (!match) return;
  const wait = moveDelay(table, waits);
  const previous = before.started === table.started ? before.match?.game : undefined;
  if (wait === null) {
    match.deadline = null;
    if (match.overdue && !hasPresentPlayers(table)) forgiveTurn(table, match);
  } else if (match.deadline === null || match.game !== previous || wait !== moveDelay(before, waits)) {
    const afterCount = previous !== undefined && match.game.lastCount !== previous.lastCount;
    const afterRollOff = previous === undefined && !playsInPerson(table, match.game.turn?.player);
    match.deadline =
      Math.max(now, match.movedAt) +
      wait +
      (afterCount || afterRollOff ? waits.count : 0) +
      resultStillShown(before, now, waits);
  }
  match.playForAt = playForAt(table, match, waits);
}

export function expiresAt({ changedAt, club, series }: Table): number {
  if (club.host === null && !series) return changedAt + TIMES.unusedLife;
  return changedAt + (isClub(club) || club.book.spansEvenings ? TIMES.clubLife : TIMES.life);
}

/** When the table must next act by itself. A change that nobody is connected to see can wait for the next event. */
export function wakeAt(table: Table, waits?: Partial<Waits>): number {
  const times = [expiresAt(table), table.match?.deadline ?? Number.POSITIVE_INFINITY];
  if (table.again.startsAt !== null) times.push(table.again.startsAt);
  if (table.series) {
    return Math.min(...times, ...[breakEndsAt(table), givenUpAt(table, waitsWith(waits))].filter((at) => at !== null));
  }
  if (table.nextStandIn) times.push(table.nextStandIn.at);
  if (!running(table) && table.club.people.some((person) => isPresent(table, person))) {
    times.push(...table.seats.map(({ id }) => whenGoneFor(table, id, waitsWith(waits).seatGone)));
  }
  return Math.min(...times);
}
