// Others wait for a series to end, so each of its games can be held up by two minutes and no more. Breaks use up that
// time, and so does whatever else delays a move: a timer that starts afresh, or a table that everyone has left.
import { TIMES } from "../../wire/limits.ts";
import type { Context } from "../context.ts";
import { hasPresentPlayers, playsInPerson } from "../people/seating.ts";
import type { Match, Table } from "../state.ts";
import type { Overtime } from "./shapes.ts";

/** The longest that an ordinary table waits for one move. */
const usualWait = ({ table, waits }: Context): number => table.turnSeconds * 1000 + waits.count + waits.result;

const latestMove = (context: Context, { waitingSince, left }: Overtime): number =>
  waitingSince + usualWait(context) + left;

export const freshOvertime = ({ now, waits }: Context): Overtime => ({
  left: waits.overtime,
  step: 0,
  waitingSince: now,
  pausedAt: null,
  wasForgiven: false,
});

export const breakEndsAt = ({ series }: Table): number | null =>
  series?.overtime?.pausedAt == null ? null : series.overtime.pausedAt + series.overtime.left;

function afterBreak({ now }: Context, match: Match, overtime: Overtime): Overtime {
  const pausedAt = overtime.pausedAt ?? (match.paused ? now : null);
  if (pausedAt === null) return overtime;
  const lasted = now - pausedAt;
  if (match.paused && lasted < overtime.left) return { ...overtime, pausedAt };
  if (match.paused) Object.assign(match, { paused: false, pausedBy: null, movedAt: now });
  const left = Math.max(0, overtime.left - lasted);
  return { ...overtime, left, waitingSince: overtime.waitingSince + lasted, pausedAt: null };
}

function afterMove(context: Context, match: Match, overtime: Overtime): Overtime {
  const { table, now } = context;
  const over = Math.max(0, now - overtime.waitingSince - usualWait(context));
  // Everyone has left and their time is up, so the table plays on for all of them.
  if (now >= latestMove(context, overtime) && !hasPresentPlayers(table)) {
    for (const seat of table.seats) seat.away = true;
  }
  const left = Math.max(0, overtime.left - over);
  return {
    left,
    step: match.game.step,
    waitingSince: Math.max(now, match.movedAt),
    pausedAt: null,
    wasForgiven: false,
  };
}

/** Counts the time that has been used up, and ends a break for which none is left. */
export function spendOvertime(context: Context, match: Match, before: Overtime): Overtime {
  const overtime = afterBreak(context, match, before);
  if (match.game.step !== overtime.step) return afterMove(context, match, overtime);
  // A deadline that is long past means that the server was down, which must cost nobody their roll.
  const wasDown = match.deadline !== null && context.now - match.deadline > TIMES.answer;
  return wasDown && !overtime.wasForgiven ? { ...overtime, waitingSince: context.now, wasForgiven: true } : overtime;
}

/** Brings the deadline forward if need be. It also sets one where an ordinary table would wait for good. */
export function limitDeadline(context: Context, match: Match, overtime: Overtime): void {
  const { table, waits } = context;
  if (match.paused) return;
  const latest = latestMove(context, overtime);
  const whenAlone = playsInPerson(table, match.game.turn?.player) ? latest : overtime.waitingSince + waits.botMove;
  match.deadline = Math.min(match.deadline ?? whenAlone, latest);
}
