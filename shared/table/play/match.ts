// The life of one game at the table: its start, its moves, and the score at its end.
import { bytesToHex } from "@noble/hashes/utils.js";
import { isFullHost, notePlayedWith, type Person, personById, presentEvening, raise } from "../../club/index.ts";
import {
  hashOf,
  packMove,
  playSeeded,
  type RecordedMove,
  recordedRules,
  rollOffDice,
  SEED_BYTES,
  seedFrom,
} from "../../fair/index.ts";
import { hasOwnMove } from "../../fair/record.ts";
import type { MatchView } from "../../protocol.ts";
import { type Count, type Move, type PlayError, type Rules, rankOf, startGame } from "../../rules/index.ts";
import type { PersonId } from "../../wire/identity.ts";
import { LIMITS } from "../../wire/limits.ts";
import type { RoundLine } from "../../wire/schema.ts";
import { addGame } from "../book/book.ts";
import type { Context } from "../context.ts";
import { faceOf } from "../people/faces.ts";
import { isGoneFor, markUnreached } from "../people/presence.ts";
import { isPlaying, isPresent, isSeated, seated, seatOf, sendToQueue } from "../people/seating.ts";
import { type Match, NOBODY_READY, type Table } from "../state.ts";

/** The seated, without those whose claim waits. They would play beside the place that they ask for. */
export const nextPlayers = ({ table, requests }: Context): Person[] =>
  seated(table).filter(
    (person) => !requests.some(({ t, tokenHash }) => t === "claim" && tokenHash === person.tokenHash),
  );

export function hasEnoughPlayers(context: Context): boolean {
  const players = nextPlayers(context);
  return players.length >= 2 && players.some(({ bot }) => !bot);
}

export function startMatch(context: Context): void {
  const { table, now, random, seed: handedIn } = context;
  const players = nextPlayers(context);
  const seed = handedIn === undefined ? bytesToHex(random(SEED_BYTES)) : seedFrom(handedIn, table.completed);
  const hash = hashOf(seed);
  const ids = players.map(({ id }) => id);
  const opener = ids.find((id) => id === table.lastLoser);
  notePlayedWith(
    table.club,
    players.filter((person) => isPresent(table, person)),
  );
  for (const person of players) {
    const seat = seatOf(table, person.id);
    if (seat && !person.bot && isGoneFor(context, person, context.waits.dealtAway)) markUnreached(context, seat);
  }
  table.started++;
  table.again = NOBODY_READY;
  table.match = {
    game: startGame(table.rules, ids, rollOffDice(seed), opener),
    players: players.map(({ id, name, bot }) => ({ id, name, face: faceOf(table, { id, name, bot }), bot })),
    left: [],
    playedFor: [],
    stake: table.stake,
    opener: opener ?? null,
    seed,
    hash,
    chain: hash,
    moves: "",
    rounds: [],
    shockOuts: players.map(() => 0),
    movedAt: now,
    deadline: null,
    playForAt: null,
    paused: false,
    pausedBy: null,
    overdue: false,
  };
}

/** The game's players with the names and faces that they have now. */
export const playersOf = (table: Table, match: Match): MatchView["players"] =>
  match.players.map((player) => ({
    ...player,
    name: personById(table.club, player.id)?.name ?? player.name,
    face: faceOf(table, player),
  }));

function noteCount(match: Match, rules: Rules, count: Count): void {
  const { round, winner, loser, coasters, knock } = count;
  const rank = (id: string | null) => {
    const hand = count.hands.find(({ player }) => player === id);
    return hand ? rankOf(rules, hand) : null;
  };
  const best = rank(winner);
  if (!best) return;
  const line: RoundLine = { round, half: count.before.half, winner, best, loser, worst: rank(loser), coasters, knock };
  match.rounds = [...match.rounds, line].slice(-LIMITS.roundsListed);
  match.shockOuts = match.players.map(
    ({ id }, seat) => (match.shockOuts[seat] ?? 0) + Number(rank(id)?.kind === "shockOut"),
  );
}

/** Whoever finishes a game in which the host has moved is a member, unless they were gone from its start to its end. */
function makeMembers(context: Context, match: Match): void {
  const { table, club } = context;
  const hasMoved = ({ id }: Person) =>
    hasOwnMove(
      match.moves,
      match.players.findIndex((player) => player.id === id),
    );
  const host = personById(club, club.host);
  if (!host || !isFullHost(context, host) || !hasMoved(host)) return;
  for (const person of seated(table)) {
    if (isPlaying(table, person) && (isPresent(table, person) || hasMoved(person))) raise(person, "member");
  }
}

function finish(context: Context, match: Match, loser: string): void {
  const { table, now, effects } = context;
  const { players, rules, rollOff } = match.game;
  table.lastLoser = loser;
  table.completed++;
  makeMembers(context, match);
  addGame(context, {
    day: presentEvening(context),
    players: playersOf(table, match).map(({ id, name }, seat) => ({
      id: id as PersonId,
      name,
      knocks: players[seat]?.knocks ?? 0,
      shockOuts: match.shockOuts[seat] ?? 0,
    })),
    loser: loser as PersonId,
    bots: match.players.some(({ bot }) => bot),
    source: { t: "table", replay: table.completed },
  });
  const { opener, hash, seed, moves } = match;
  effects.record = {
    ...recordedRules(rules),
    code: table.code,
    number: table.completed,
    endedAt: now,
    players: playersOf(table, match),
    opener,
    rollOff,
    hash,
    seed,
    loser,
    moves,
  };
  // The moves are in the record now, and need not be written again with every change in the lobby.
  match.moves = "";
  const leaver = table.loserLeaves && table.queue.length > 0 && personById(table.club, loser);
  if (leaver && isSeated(table, leaver)) sendToQueue(context, leaver);
}

export function makeMove(
  context: Context,
  match: Match,
  player: string,
  move: Move & { entropy?: string },
  by: RecordedMove["by"],
): PlayError | undefined {
  const thrown = playSeeded(match, player, move);
  if (!thrown.ok) return thrown.error;
  const { game, chain, dice } = thrown;
  if (game.lastCount && game.lastCount !== match.game.lastCount) noteCount(match, game.rules, game.lastCount);
  const seat = match.players.findIndex(({ id }) => id === player);
  // V8 keeps a string made with `+` as a chain of parts, and one such string slows JSON.stringify for the whole
  // table. `join` makes a flat string.
  const moves = [match.moves, packMove(seat, { ...move, player, by, dice } as RecordedMove)].join("");
  Object.assign(match, { game, chain, moves, movedAt: Math.max(context.now, match.movedAt) });
  const isPlayedFor = by === "table" && !match.players[seat]?.bot;
  if (isPlayedFor !== match.playedFor.includes(player)) {
    match.playedFor = isPlayedFor ? [...match.playedFor, player] : match.playedFor.filter((id) => id !== player);
  }
  if (game.loser !== null) finish(context, match, game.loser);
  else if (game.step >= LIMITS.movesPerGame) context.table.match = null;
}
