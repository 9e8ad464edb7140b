// A table that plays a series has no host and no queue. It seats, starts and keeps the score by itself.
import { personById } from "../../club/index.ts";
import type { Refusal } from "../../protocol.ts";
import type { PersonId } from "../../wire/identity.ts";
import { refuse } from "../../wire/message.ts";
import type { Action, Context } from "../context.ts";
import { updatePresence } from "../people/presence.ts";
import { absenceOf, comeBack, isSeated, seated, sitDown, standUp } from "../people/seating.ts";
import { setDeadline } from "../play/clock.ts";
import { startMatch } from "../play/match.ts";
import { type Match, NOBODY_READY, running, type Table } from "../state.ts";
import { addGame, noteArrivals } from "./no-shows.ts";
import { freshOvertime, limitDeadline, spendOvertime } from "./overtime.ts";
import { isDone, remaining } from "./score.ts";
import type { Series } from "./shapes.ts";

/** Playing, talking and asking. Whatever is not listed would change who sits here, the rules or the score. */
const ALLOWED: ReadonlySet<Action["t"]> = new Set([
  ...(["hello", "sync", "rounds", "react", "say", "learning"] as const),
  ...([
    "roll",
    "lift",
    "cupDown",
    "aside",
    "shake",
    "early",
    "finishTurn",
    "away",
    "back",
    "again",
    "pause",
    "resume",
  ] as const),
]);

export function refusalInSeries({ overtime }: Series, { t }: Action): Refusal | undefined {
  if (!ALLOWED.has(t)) return refuse("not_now", "The players and the rules of this table are fixed.", "series");
  if (t === "pause" && overtime?.left === 0) return refuse("not_now", "This game has had its break.", "no_break");
}

/** No event holds two knocks, so comparing the counts gives their order. */
function noteKnocks(series: Series, { game }: Match): void {
  const taker = game.players.find(({ id, knocks }) => knocks > series.halves.filter((loser) => loser === id).length);
  if (taker) series.halves = [...series.halves, taker.id as PersonId];
}

function noteResult(series: Series, { players, shockOuts: bySeat }: Match): void {
  const shockOuts = Object.fromEntries(players.flatMap(({ id }, seat) => (bySeat[seat] ? [[id, bySeat[seat]]] : [])));
  addGame(series, { halves: series.halves, shockOuts });
}

/** Someone who is withdrawn during a game stays in it, and the table plays for them. The game is dropped if it is not needed. */
function carryOutOrders({ table }: Context, series: Series): void {
  const { score, withdrawn, close } = series;
  const leaving = withdrawn.filter((id) => score.left[id] === undefined);
  if ((leaving.length === 0 && !close) || isDone(score)) return;
  const leavingAfter = (games: number) => ({
    ...score,
    left: { ...score.left, ...Object.fromEntries(leaving.map((id) => [id, games])) },
    closed: close,
  });
  if (running(table) && isDone(leavingAfter(score.games.length))) table.match = null;
  series.score = leavingAfter(score.games.length + (running(table) ? 1 : 0));
}

function seatThoseRemaining(context: Context, { score }: Series): void {
  const { table, club } = context;
  const ids = remaining(score);
  for (const person of seated(table)) if (!ids.includes(person.id)) standUp(context, person);
  for (const id of ids) {
    const person = personById(club, id);
    if (person && !isSeated(table, person)) sitDown(context, person);
  }
}

/** Nobody asked the table to play for them, so it stops as soon as they are connected again. */
function welcomeBack({ table }: Context, before: Table): void {
  for (const person of seated(table)) {
    const hasReturned = absenceOf(before, person.id) && !absenceOf(table, person.id);
    const seat = table.seats.find(({ id }) => id === person.id);
    if (hasReturned && seat?.away && !seat.steppedOut) comeBack(table, person);
  }
}

/** The first game waits for all, and a later one for all who are connected to say that they are ready. */
function startWhenDue(context: Context, series: Series): void {
  const { table, now, waits } = context;
  const present = table.seats.filter(({ id }) => !absenceOf(table, id));
  const isFirst = table.started === 0;
  if (isFirst && present.length === 0 && table.again.startsAt === null) return;
  const { ready } = table.again;
  const startsAt = table.again.startsAt ?? now + (isFirst ? waits.firstGame : waits.again);
  const allAreIn = isFirst
    ? present.length === table.seats.length
    : present.some(({ id }) => ready.includes(id)) && present.every(({ id, away }) => away || ready.includes(id));
  table.again = { ready, startsAt };
  if (!allAreIn && startsAt > now) return;
  startMatch(context);
  series.halves = [];
  series.overtime = freshOvertime(context);
  for (const seat of table.seats) seat.away ||= (absenceOf(table, seat.id)?.since ?? now) + waits.lineGone <= now;
}

/** Draws the consequences of what has been done to the draft of `before`, as `reconcile` does at any other table. */
export function settleSeries(context: Context, stored: Series, before: Table): void {
  const { table } = context;
  const series = { ...stored };
  table.series = series;
  if (table.match && running(before)) noteKnocks(series, table.match);
  if (table.match && table.completed > before.completed) noteResult(series, table.match);
  carryOutOrders(context, series);
  noteArrivals(context, series);
  seatThoseRemaining(context, series);
  updatePresence(context);
  welcomeBack(context, before);
  if (isDone(series.score)) table.again = NOBODY_READY;
  else if (!running(table)) startWhenDue(context, series);

  const match = running(table);
  series.overtime = match && series.overtime && spendOvertime(context, match, series.overtime);
  setDeadline(context, before);
  if (match && series.overtime) limitDeadline(context, match, series.overtime);
}
