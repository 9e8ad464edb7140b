import { isClub, isGuarded, isShutOut, NO_GAMES, type Person, personById } from "../club/index.ts";
import type { MatchView, Seat, TableView } from "../protocol.ts";
import { viewOf } from "../rules/index.ts";
import { LIMITS } from "../wire/limits.ts";
import type { SeatRequest } from "./context.ts";
import { mayBeRenamed } from "./people/companions.ts";
import { faceOf } from "./people/faces.ts";
import { named, rollOf } from "./people/roll.ts";
import { absenceOf, seated, seatOf, waiting } from "./people/seating.ts";
import { playersOf } from "./play/match.ts";
import { breakEndsAt } from "./series/overtime.ts";
import { isDone } from "./series/score.ts";
import { type Match, running, type Table } from "./state.ts";

const matchView = (table: Table, match: Match): MatchView => ({
  serial: table.started,
  rules: match.game.rules,
  players: playersOf(table, match),
  left: match.left,
  playedFor: match.playedFor,
  stake: match.stake,
  movedAt: match.movedAt,
  overdue: match.overdue,
  playForAt: match.playForAt,
  hash: match.hash,
  chain: match.chain,
  seed: match.game.loser === null ? null : match.seed,
});

/**
 * The earliest claims of each approver; later ones move up as these are answered. So nobody can hide a claim by making
 * many of their own, and the view stays small. Approvers without a seat share one list.
 */
function shownClaims(table: Table, requests: readonly SeatRequest[]): TableView["claims"] {
  const counts = new Map<string | null, number>();
  return requests.flatMap((claim) => {
    if (claim.t !== "claim") return [];
    const [approver = null, ...others] = claim.approvers;
    const list = approver && (approver === table.club.host || seatOf(table, approver)) ? approver : null;
    const count = (counts.get(list) ?? 0) + 1;
    counts.set(list, count);
    if (count > LIMITS.claims) return [];
    const holder = approver === null && personById(table.club, claim.seat);
    const opensSoon = holder && !isGuarded(table.club, holder) && !isShutOut(table.club, holder);
    return {
      ...named(claim),
      seat: claim.seat,
      approver,
      ...(others.length > 0 && { others }),
      ...(opensSoon && { opensSoon }),
    };
  });
}

function seatView(table: Table, person: Person): Seat {
  const { id, name, bot, companion, score } = person;
  const { away = false, steppedOut } = seatOf(table, id) ?? {};
  const { points, chips } = score;
  const seat: Seat = {
    id,
    name,
    face: faceOf(table, { id, name, bot }),
    bot,
    connected: !absenceOf(table, id),
    away,
    points,
    chips,
  };
  if (companion) seat.with = companion.of;
  if (!mayBeRenamed(table.club, person)) seat.keepsName = true;
  if (steppedOut) seat.steppedOut = true;
  return seat;
}

/** Everyone gets the same view, and only this function builds it. It leaves out tokens, keys, covered dice and a secret seed. */
export function tableView(
  table: Table,
  now: number,
  watchers: number,
  requests: readonly SeatRequest[] = [],
): TableView {
  const { match, club, nextStandIn } = table;
  const players = seated(table);
  const roll = rollOf(table, now);
  const heir = nextStandIn && personById(club, nextStandIn.id);
  const people = players.filter(({ bot }) => !bot).length;
  const isSameEvening = club.evening !== null && now < club.evening.endsAt;
  return {
    code: table.code,
    now,
    deadline: match?.deadline ?? null,
    rules: table.rules,
    turnSeconds: table.turnSeconds,
    note: table.note,
    stake: table.stake,
    loserLeaves: table.loserLeaves,
    hostSettings: table.hostSettings,
    timeZone: club.timeZone,
    bookRevision: club.book.revision,
    bookProblem: table.bookProblem,
    ...roll,
    hostName: personById(club, roll.host)?.name ?? null,
    standIn: table.standIn !== null,
    nextStandIn: heir ? { ...named(heir), at: nextStandIn.at } : null,
    club: isClub(club),
    hasHostKey: club.hostKey !== null,
    seats: players.map((person) => seatView(table, person)),
    learning: table.seats.filter(({ learning }) => learning).map(({ id }) => id),
    watchers,
    game: match && viewOf(match.game),
    match: match && matchView(table, match),
    games: table.completed,
    paused: running(table)?.paused ?? false,
    pausedBy: running(table)?.pausedBy ?? null,
    again: table.again,
    coach: table.coach ?? (people === 1 && players.length > 1),
    waiting: waiting(table).map(named),
    asking: requests
      .filter(({ t }) => t !== "claim")
      .slice(0, LIMITS.waiting)
      .map((request) => ({ ...named(request), ...(request.t === "companion" && { with: request.with }) })),
    claims: shownClaims(table, requests),
    slate: club.people
      .filter(({ score }) => score.games > 0)
      .map(({ id, name, bot, score, tonight }) => ({
        id,
        name,
        face: faceOf(table, { id, name, bot }),
        bot,
        ...score,
        tonight: isSameEvening ? tonight : NO_GAMES,
      })),
    offSlate: club.people.filter(({ played, score, bot }) => played && score.games === 0 && !bot).map(named),
    series: table.series && {
      ...table.series.score,
      done: isDone(table.series.score),
      breakEndsAt: breakEndsAt(table),
    },
  };
}
