import * as v from "valibot";
import { CLUB_DEFAULTS, differences, type Face as Pips, type Rules } from "../rules/index.ts";
import { Face } from "../rules/state.ts";
import { hex, Level, WrittenRules } from "../wire/schema.ts";

const mover = { player: v.string(), by: v.picklist(["player", "table"]) };

const RecordedMove = v.variant("t", [
  v.object({
    ...mover,
    t: v.literal("roll"),
    keep: v.array(v.number()),
    turnSixes: v.optional(v.boolean()),
    entropy: v.optional(hex(16)),
    /** The dice that this roll threw, lowest position first. */
    dice: v.array(Face),
  }),
  v.object({ ...mover, t: v.literal("lift") }),
  v.object({ ...mover, t: v.literal("cupDown") }),
]);
export type RecordedMove = v.InferOutput<typeof RecordedMove>;

/** Games from before there were faces have none. */
export const Entrant = v.object({
  id: v.string(),
  name: v.string(),
  face: v.optional(v.number()),
  bot: v.nullable(Level),
});

/** Formats 1 and 2 allow no smaller pile. */
const FEWEST_COASTERS_BEFORE_FORMAT_3 = 3;

/**
 * A record's `format` and `rules`. A program refuses a format that it does not know, instead of replaying the game under
 * the wrong rules. So a game gets the earliest format that can describe it, and only the options of that format.
 */
export function recordedRules(rules: Rules): Pick<GameRecord, "format" | "rules"> {
  const { finalOpener, ...ofFormat2 } = rules;
  const changesFinal = rules.game === "final" && finalOpener === "first";
  if (changesFinal || rules.coasters < FEWEST_COASTERS_BEFORE_FORMAT_3) return { format: 3, rules };

  const ofFormat1 = { ...rules };
  for (const option of Object.keys(CLUB_DEFAULTS)) delete ofFormat1[option as keyof typeof CLUB_DEFAULTS];
  return differences(ofFormat1, ofFormat2).length === 0
    ? { format: 1, rules: ofFormat1 }
    : { format: 2, rules: ofFormat2 };
}

const heading = {
  format: v.picklist([1, 2, 3], "is not 1 to 3, so a newer release may have written it"),
  code: v.string(),
  number: v.number(),
  endedAt: v.number(),
  rules: WrittenRules,
  players: v.pipe(
    v.array(Entrant),
    v.check((players) => players.length > 1 && new Set(players.map(({ id }) => id)).size === players.length),
  ),
  opener: v.nullable(v.string()),
  rollOff: v.nullable(v.array(Face)),
  hash: hex(32),
  seed: hex(32),
  loser: v.string(),
};

/** A finished game, as `GET /api/tables/:code/games/:n` serves it. */
export const GameRecord = v.object({ ...heading, moves: v.array(RecordedMove) });
export type GameRecord = v.InferOutput<typeof GameRecord>;

/**
 * The running game's moves are written with every move, so they are stored as one short string:
 * a line a move, of `seat,by,move,keep,dice,entropy`.
 */
export const PackedMoves = v.pipe(
  v.string(),
  v.check((moves) => moves.replace(/[0-7],[pt],[rsld],[0-2]{0,2},[1-6]{0,3},(?:[0-9a-f]{32})?\n/g, "") === ""),
);

export const PackedRecord = v.object({ ...heading, moves: PackedMoves });
export type PackedRecord = v.InferOutput<typeof PackedRecord>;

export function packMove(seat: number, move: RecordedMove): string {
  const by = move.by[0];
  if (move.t !== "roll") return `${seat},${by},${move.t === "lift" ? "l" : "d"},,,\n`;
  const { turnSixes, keep, dice, entropy = "" } = move;
  return `${seat},${by},${turnSixes ? "s" : "r"},${keep.join("")},${dice.join("")},${entropy}\n`;
}

/** Whether the player in this seat has made any of these packed moves themselves. */
export const hasOwnMove = (moves: string, seat: number): boolean => `\n${moves}`.includes(`\n${seat},p,`);

export function unpackRecord(record: PackedRecord): GameRecord {
  const unpack = (line: string): RecordedMove => {
    const [seat, by, move, keep = "", dice = "", entropy] = line.split(",");
    const who = { player: record.players[Number(seat)]?.id ?? "", by: by === "p" ? "player" : "table" } as const;
    if (move === "l" || move === "d") return { ...who, t: move === "l" ? "lift" : "cupDown" };
    return {
      ...who,
      t: "roll",
      keep: [...keep].map(Number),
      ...(move === "s" && { turnSixes: true }),
      ...(entropy && { entropy }),
      dice: [...dice].map(Number) as Pips[],
    };
  };
  return { ...record, moves: record.moves.split("\n").slice(0, -1).map(unpack) };
}
