import { isClub, isProvisional, NO_GAMES, type Person, personById } from "../club/index.ts";
import type { MatchView, Named, Seat, TableView } from "../protocol.ts";
import { viewOf } from "../rules/index.ts";
import { LIMITS } from "../wire/limits.ts";
import type { SeatRequest } from "./context.ts";
import { faceOf } from "./people/faces.ts";
import { absenceOf, actingHost, seated, seatOf, waiting } from "./people/seating.ts";
import { playersOf } from "./play/match.ts";
import { breakEndsAt } from "./series/overtime.ts";
import { isDone } from "./series/score.ts";
import { type Match, running, type Table } from "./state.ts";

export const named = ({ id, name }: Named): Named => ({ id, name });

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
    const { approver } = claim;
    const list = approver && (approver === table.club.host || seatOf(table, approver)) ? approver : null;
    const count = (counts.get(list) ?? 0) + 1;
    counts.set(list, count);
    return count > LIMITS.claims ? [] : { ...named(claim), seat: claim.seat, approver };
  });
}

function seatView(table: Table, { id, name, bot, companion, score }: Person): Seat {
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
  if (steppedOut) seat.steppedOut = true;
  return seat;
}

/** Everyone gets the same view, and only this function builds it. It leaves out keys, covered dice and a secret seed. */
export function tableView(
  table: Table,
  now: number,
  watchers: number,
  requests: readonly SeatRequest[] = [],
): TableView {
  const { match, club, nextStandIn } = table;
  const players = seated(table);
  const host = actingHost(table);
  const absentHost = table.standIn && personById(club, club.host);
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
    title: club.title,
    timeZone: club.timeZone,
    bookRevision: club.book.revision,
    host,
    hostName: personById(club, host)?.name ?? null,
    standIn: table.standIn !== null,
    absentHost: absentHost ? named(absentHost) : null,
    nextStandIn: heir ? { ...named(heir), at: nextStandIn.at } : null,
    club: isClub(club),
    members: isClub(club) ? club.people.filter(({ member }) => member).map(({ id }) => id) : [],
    provisionalUntil: isProvisional(club, now) ? club.provisionalUntil : null,
    hasHostKey: club.hostKey !== null,
    seats: players.map((person) => seatView(table, person)),
    learning: table.seats.filter(({ learning }) => learning).map(({ id }) => id),
    watchers,
    game: match && viewOf(match.game),
    match: match && matchView(table, match),
    games: table.completed,
    locked: club.locked,
    paused: running(table)?.paused ?? false,
    pausedBy: running(table)?.pausedBy ?? null,
    again: table.again,
    coach: table.coach ?? (people === 1 && players.length > 1),
    waiting: waiting(table).map(named),
    removed: club.people.filter(({ removed }) => removed).map(named),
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
    offSlate: club.people.filter(({ finished, score, bot }) => finished && score.games === 0 && !bot).map(named),
    series: table.series && {
      ...table.series.score,
      done: isDone(table.series.score),
      breakEndsAt: breakEndsAt(table),
    },
  };
}
