// Reads what a release stored. A later format adds its migration here and keeps test/fixtures opening.
import * as v from "valibot";
import { DEFAULT_TIME_ZONE } from "../book/days.ts";
import { Entrant, PackedMoves, PackedRecord } from "../fair/record.ts";
import { AllRules, Face, flag, hex, Level, type Parsed, parseJson, Rank } from "../schema.ts";
import { EMPTY_BOOK, FORMAT, NO_GAMES, NOBODY_READY, type Table } from "./state.ts";

const id = v.string();
const number = v.number();
const time = v.nullable(number);
const positions = v.array(number);

const player = { id, coasters: number, knocks: number };
const Turn = v.object({ player: id, rolls: number, dice: v.array(Face), kept: positions, covered: flag });

const Count = v.object({
  round: number,
  hands: v.array(v.object({ player: id, dice: v.array(Face), rolls: number, fromHand: flag })),
  winner: id,
  loser: v.nullable(id),
  coasters: number,
  knock: flag,
  source: v.nullable(v.picklist(["pile", "winner", "all"])),
  due: number,
  sudden: flag,
  before: v.object({
    half: number,
    final: flag,
    pile: number,
    multiplier: number,
    rollLimit: number,
    order: v.array(id),
    players: v.array(v.object({ ...player, rolls: number, dice: v.array(v.nullable(Face)), kept: positions })),
  }),
});

const Game = v.object({
  rules: AllRules,
  step: number,
  half: number,
  pile: number,
  multiplier: number,
  players: v.array(v.object(player)),
  order: v.array(id),
  done: v.array(Turn),
  turn: v.nullable(Turn),
  lastCount: v.nullable(Count),
  loser: v.nullable(id),
  rollOff: v.nullable(v.array(Face)),
});

const Match1 = v.object({
  game: Game,
  players: v.array(Entrant),
  left: v.array(id),
  opener: v.nullable(id),
  seed: hex(32),
  hash: hex(32),
  chain: hex(32),
  moves: PackedMoves,
  rounds: v.array(
    v.object({
      round: number,
      half: number,
      winner: id,
      best: Rank,
      loser: v.nullable(id),
      worst: v.nullable(Rank),
      coasters: number,
      knock: flag,
    }),
  ),
  shockOuts: v.array(number),
  movedAt: number,
  deadline: time,
  paused: flag,
  overdue: flag,
});

const Person1 = v.object({
  id,
  name: v.string(),
  bot: v.nullable(Level),
  key: v.nullable(v.string()),
  formerKeys: v.array(v.string()),
  seatedAt: time,
  waitingSince: time,
  goneAt: time,
  removed: flag,
  misses: number,
  away: flag,
  score: v.object({ games: number, lost: number, knocks: number, shockOuts: number, points: number, chips: number }),
});

const Table1 = v.object({
  format: v.literal(1),
  code: v.string(),
  changedAt: number,
  rules: AllRules,
  turnSeconds: number,
  coach: v.nullable(flag),
  locked: flag,
  host: v.nullable(id),
  standIn: v.nullable(id),
  people: v.array(Person1),
  seats: v.array(id),
  claims: v.array(v.object({ id, key: v.string(), name: v.string(), seat: id, at: number })),
  changes: v.array(v.object({ at: number, by: id })),
  started: number,
  finished: number,
  lastLoser: v.nullable(id),
  match: v.nullable(Match1),
});

const Table2 = v.object({
  ...v.omit(Table1, ["claims"]).entries,
  format: v.literal(2),
  note: v.string(),
  title: v.nullable(v.string()),
  timeZone: v.string(),
  book: v.object({ games: number, revision: number }),
  evening: v.nullable(v.object({ day: v.string(), endsAt: number })),
  people: v.array(
    v.object({
      ...Person1.entries,
      number,
      formerKeys: v.array(v.object({ key: v.string(), mayReturn: flag })),
      satWith: v.array(number),
      admitted: flag,
      dealt: flag,
      finished: flag,
      tonight: v.object({ games: number, lost: number }),
      slateFrom: number,
    }),
  ),
  added: number,
  requests: v.array(v.object({ id, key: v.string(), name: v.string(), seat: v.nullable(id), at: number })),
  changes: v.array(v.object({ at: number, by: id, apart: v.optional(v.literal(true)) })),
  match: v.nullable(v.object({ ...Match1.entries, pausedBy: v.nullable(id), playedFor: v.array(id) })),
  again: v.object({ ready: v.array(id), startsAt: time }),
});

/**
 * Format 1 did not note who sat with whom. We take it that those who are on the slate or in the game have sat with
 * everyone, and anyone else with those who were still there when they sat down.
 */
function fromFormat1({ claims, ...table }: v.InferOutput<typeof Table1>): Table {
  const { people, match } = table;
  const hasPlayed = ({ id, score }: (typeof people)[number]) =>
    score.games > 0 || (match?.players.some((player) => player.id === id) ?? false);
  return {
    ...table,
    format: 2,
    note: "",
    title: null,
    timeZone: DEFAULT_TIME_ZONE,
    book: EMPTY_BOOK,
    evening: null,
    people: people.map((person, number) => ({
      ...person,
      number,
      formerKeys: person.formerKeys.map((key) => ({ key, mayReturn: false })),
      satWith: people.flatMap((other, at) => {
        const overlapped = other.seatedAt !== null && other.seatedAt <= (person.goneAt ?? table.changedAt);
        return other !== person && !other.bot && !person.bot && (hasPlayed(other) || overlapped) ? at : [];
      }),
      admitted: person.seatedAt !== null,
      // The slate may have been wiped, so whoever has had a seat may have been dealt in.
      dealt: table.started > 0 && person.seatedAt !== null,
      finished: person.score.games > 0,
      tonight: NO_GAMES,
      slateFrom: 0,
    })),
    added: people.length,
    requests: claims,
    // Under format 1 those who sat down again were still played for.
    match: match && {
      ...match,
      left: match.left.filter((id) => !table.seats.includes(id)),
      pausedBy: null,
      playedFor: [],
    },
    again: NOBODY_READY,
  };
}

const StoredTable: v.GenericSchema<unknown, Table> = v.pipe(
  v.variant("format", [Table2, Table1], `is not 1 to ${FORMAT}, so a newer release may have written it`),
  v.transform((table) => (table.format === 1 ? fromFormat1(table) : table)),
);

const read = <T>(schema: v.GenericSchema<unknown, T>, stored: unknown): Parsed<T> =>
  typeof stored === "string" ? parseJson(schema, stored) : { ok: false, problem: "not JSON text" };

export const readTable = (stored: unknown): Parsed<Table> => read(StoredTable, stored);
export const readRecord = (stored: unknown): Parsed<PackedRecord> => read(PackedRecord, stored);
