// What a page or a program sends to a tournament, and what it is told. Rounds, tables and games are counted from 1.
import * as v from "valibot";
import { entryKey, face, Settings as TableSettings } from "../protocol.ts";
import { RANGES } from "../rules/index.ts";
import { HostKey, KEY_MESSAGES, type KeyMade } from "../wire/host-key.ts";
import { PersonId } from "../wire/identity.ts";
import {
  type AboutServer,
  type Acknowledgement,
  type Refusal as AnyRefusal,
  message,
  ref,
  text,
  token,
} from "../wire/message.ts";
import { cleanName, fitsText } from "../wire/name.ts";
import { flag, oneOf, wholeNumber } from "../wire/schema.ts";
import type { GameResult } from "../wire/series.ts";
import { TOURNAMENT_LIMITS as MOST, SETTING_RANGES } from "./limits.ts";
import type { DrawnTable, Entrant, Question, Round, Settings } from "./stored/shapes.ts";

export type { GameResult, Settings };

const label = (characters: number, bytes: number) =>
  v.pipe(
    text,
    v.transform(cleanName),
    v.check(
      (typed) => fitsText(typed, characters, bytes),
      `must be at most ${characters} characters and ${bytes} bytes`,
    ),
  );
const notEmpty = v.nonEmpty<string, string>("must not be empty");
const name = v.pipe(label(MOST.nameCharacters, MOST.nameBytes), notEmpty);
/** Null or empty for no team. */
const team = v.optional(v.nullable(label(MOST.teamCharacters, MOST.teamBytes)));
const title = v.pipe(label(MOST.titleCharacters, MOST.titleBytes), notEmpty);
const id = v.pipe(text, v.maxLength(64, "is too long"), PersonId);
const list = <Item extends v.GenericSchema>(item: Item, most: number) =>
  v.pipe(
    v.custom<unknown[]>((items) => Array.isArray(items) && items.length <= most, `must be a list of at most ${most}`),
    v.array(item),
  );
const ids = list(id, MOST.entrants.real);
const count = wholeNumber(1);

const within = ([least, most]: readonly [number, number]) => v.optional(wholeNumber(least, most));
const offOrWithin = ([least, most]: readonly [number, number]) =>
  v.optional(
    v.pipe(
      v.number("must be a number"),
      v.check(
        (n) => n === 0 || (Number.isInteger(n) && n >= least && n <= most),
        `must be 0 or a whole number from ${least} to ${most}`,
      ),
    ),
  );

const choices = {
  ...v.pick(TableSettings, ["preset", "rules", "turnSeconds", "note", "language"]).entries,
  title: v.optional(title),
  dice: v.optional(oneOf(["real", "online"])),
  tableSize: within(SETTING_RANGES.tableSize),
  rounds: within(SETTING_RANGES.rounds),
  games: within(SETTING_RANGES.games),
  cut: offOrWithin(SETTING_RANGES.cut),
  lives: within(SETTING_RANGES.lives),
  finalSize: within(SETTING_RANGES.finalSize),
  bothHalves: within(SETTING_RANGES.bothHalves),
  minutes: offOrWithin(SETTING_RANGES.minutes),
};

/** The body of `POST /api/tournaments`. */
export const NewTournament = v.strictObject({ ...choices, title });
export type NewTournament = v.InferOutput<typeof NewTournament>;

/** Whose table a socket is told about: that with this number, else that of this entrant, else the sender's own. */
const follows = { entrant: v.optional(id), table: v.optional(count) };
const slot = { round: count, table: count, game: count };

export const TournamentMessage = v.variant(
  "t",
  [
    // With `all`, as for a desk or a wall, the socket gets the whole state and every change, if `welcome` says so.
    // With `hostKey` it gets in however many are connected, and can then send `useHostKey`.
    message("hello", {
      v: v.literal(1, "must be 1"),
      token,
      all: v.optional(flag),
      hostKey: v.optional(HostKey),
      ...follows,
    }),
    message("follow", follows),
    // After the first draw or the lock it is refused as `locked`, and the desk sees the request while the socket is open.
    message("join", { name, team, face }),
    message("admit", { id }),
    message("decline", { ids }),
    message("lock", { locked: flag }),
    message("add", { entrants: list(v.object({ name, team }, "must be an object"), MOST.added) }),
    // Without `team`, the team stays. After the first draw it is for organisers.
    message("rename", { id, name, team }),
    // With `withdrawn: false`, the organiser takes a withdrawal back.
    message("withdraw", { ids, withdrawn: v.optional(flag, true) }),
    v.strictObject({ t: v.literal("configure"), ref, ...choices }),
    message("draw", { round: count, ids: v.optional(ids) }),
    message("undoDraw", { round: count }),
    message("swap", { a: id, b: id }),
    // Online, it keeps the next round from being drawn by itself. A draw ends the hold.
    message("hold", { held: flag }),
    message("result", {
      ...slot,
      halves: list(id, RANGES.seats[1] + 1),
      shockOuts: v.optional(
        v.pipe(
          v.custom<object>((counts) => !Array.isArray(counts), "must be an object"),
          v.record(id, wholeNumber(0, MOST.shockOuts), "must be an object"),
        ),
      ),
      card: v.optional(v.pipe(text, v.maxLength(64, "is too long"))),
      replace: v.optional(flag),
      // Made up by the sender. A result with a key that the table has seen changes nothing.
      key: v.optional(entryKey),
    }),
    // Later games move up.
    message("deleteResult", slot),
    // Keeps the result that stands, and turns down those that disagree with it.
    message("dismiss", slot),
    message("closeTable", { round: count, table: count, closed: v.optional(flag, true) }),
    // With `tables`, at least that many, so that they can be printed before everyone has entered.
    message("cards", { tables: v.optional(wholeNumber(1, Math.floor(MOST.entrants.real / 3))) }),
    ...KEY_MESSAGES,
    message("delete", {}),
  ],
  "is not a known message",
);
export type TournamentMessage = v.InferOutput<typeof TournamentMessage>;
export type Sent<T extends TournamentMessage["t"]> = Extract<TournamentMessage, { t: T }>;
/** A message as a client writes it, before names are cleaned and defaults are filled in. */
export type TypedMessage = v.InferInput<typeof TournamentMessage>;

type Reason =
  | "name"
  /** The list is closed. The desk now sees the request to join. */
  | "locked"
  /** The last points round has been drawn, so nobody can enter any more. */
  | "too_late"
  | "too_few"
  | "too_many"
  /** The key is right, but there is no room for another organiser. */
  | "organisers"
  /** The result was not counted. Unless it came from the desk, the desk is asked about it. */
  | "conflict"
  /** That round has not been drawn, or the desk has skipped a game or a round. */
  | "order"
  /** The table takes no further game. */
  | "table_done"
  /** A table of the present round is not done. */
  | "playing"
  /** That would change what has been played. */
  | "played"
  /** That is for the other kind of dice. */
  | "dice"
  /** A question about that game is open, and its author has sent too many results to change it again. */
  | "asked"
  /** Ten draws have been undone. */
  | "no_undo"
  | "over";

export interface Refusal extends AnyRefusal<Reason> {
  /** The later game that would have become impossible. */
  game?: number;
}

/** Where a result belongs. */
export type Slot = Record<keyof typeof slot, number>;

export type Phase = "joining" | Round["kind"] | "over";

/** `lot` is drawn on entering, and the lower one wins a tie in the points rounds. */
export type EntrantView = Omit<Entrant, "key">;

/** A table as far as it counts for the standings. */
export type TableScore = Omit<DrawnTable, "link" | "ledger">;

export interface TableView extends TableScore {
  done: boolean;
  /** That of an online table, once it has been made. */
  code: string | null;
}

export interface RoundView extends Omit<Round, "tables"> {
  tables: TableView[];
}

/** The three figures are those of the points rounds. */
export interface Standing {
  id: PersonId;
  place: number;
  penalties: number;
  lost: number;
  shockOuts: number;
}

/** What the standings, the phase and the next round follow from. Both the stored tournament and its state are one. */
export interface Course {
  settings: Settings;
  entrants: readonly EntrantView[];
  rounds: readonly (Omit<Round, "tables"> & { tables: readonly TableScore[] })[];
}

/** The answer of `GET /api/tournaments/:code`. */
export interface TournamentState {
  code: string;
  settings: Settings;
  revision: number;
  phase: Phase;
  locked: boolean;
  held: boolean;
  /** When the next online round is drawn by itself. */
  drawAt: number | null;
  /** How many draws have been undone. */
  undone: number;
  entrants: EntrantView[];
  rounds: RoundView[];
  /** Best first. */
  standings: Standing[];
}

/** All that a phone shows beside its table. It comes at once if it concerns the socket, or else within ten seconds. */
export interface Status extends Pick<TournamentState, "phase" | "locked" | "held" | "drawAt"> {
  /** How many have entered and not withdrawn. */
  entrants: number;
  /** The present round. `playing` counts the tables that are not done. */
  round: { number: number; kind: Round["kind"]; startedAt: number; tables: number; playing: number } | null;
  /** Whom the socket follows, or else its own entrant. `out` means that they will not be drawn again. */
  entrant: (EntrantView & Standing & { out: boolean }) | null;
  /** The id under which the desk sees this socket's request to join. */
  asking: PersonId | null;
  /** The first three, once it is over. */
  winners: { id: PersonId; name: string; face: number; place: number }[];
}

/** The table of the present round that a socket follows. */
export interface FollowedTable extends TableView, Pick<Round, "kind" | "game"> {
  round: number;
  table: number;
  /** By id. */
  names: Record<string, string>;
}

/** A result that a table sent and that was not counted. `from` is null if it came by the table's card. */
export type Dispute = Slot & Pick<GameResult, "halves" | "shockOuts"> & { from: PersonId | null };

/** The same as its sender sees it. `answer` is null while the desk has not decided. */
export type OwnQuestion = Omit<Dispute, "from"> & Pick<Question, "key" | "answer">;

export interface JoinRequest {
  id: PersonId;
  name: string;
  team: string | null;
}

/** What only organisers are told. */
export interface Desk {
  /** Answer with `result` and `replace`, or with `dismiss`. */
  disputes: Dispute[];
  /** Those who want to join late, oldest first. Answer with `admit` or `decline`. */
  asking: JoinRequest[];
  /** Online tables of the present round that could not be made or reached. They are being tried again. */
  unreachable: number[];
  /** Online, those who are still in and have no socket open to the tournament. */
  absent: PersonId[];
  /** A key exists, which a new one would void. */
  hasHostKey: boolean;
}

/** By the kind of message, what it produces for its sender alone. */
export interface Results {
  /** The secret of table 1 comes first. */
  cards: { t: "cards"; cards: string[] };
  hostKey: KeyMade;
}

/** `following.ts` folds these into one value. */
export type TournamentNews =
  /**
   * Sent again whenever one of its fields changes. A socket that asked for `all` and has not been given it gets a `status`
   * within ten seconds of each new revision, and can then fetch the state.
   */
  | ({ t: "welcome"; you: PersonId | null; organiser: boolean; all: boolean } & AboutServer)
  | { t: "settings"; settings: Settings }
  /** `now` is the server's clock, since a phone's own may be wrong. */
  | ({ t: "status"; now: number; revision: number } & Status)
  | { t: "followed"; table: FollowedTable | null }
  /** A new or replaced result. For those who follow its table, for organisers, and for sockets with `all`. */
  | ({ t: "game"; revision: number; round: number; table: number; game: number; done: boolean } & GameResult)
  /** With `all`: after `hello`, a draw, its undoing and a change of settings. The next two keep it up to date. */
  | { t: "state"; state: TournamentState }
  | { t: "entrants"; revision: number; changed: EntrantView[]; removed: PersonId[] }
  | { t: "tableChanged"; revision: number; round: number; table: number; to: TableView }
  /** Holds the parts that have changed. */
  | ({ t: "desk" } & Partial<Desk>)
  /** In place of the desk's `asking`, once that list is very long. */
  | { t: "asking"; changed: JoinRequest[]; removed: PersonId[] }
  /** All that this token has asked the desk. It comes after `hello` unless there are none, and with each change. */
  | { t: "questions"; questions: OwnQuestion[] }
  /** The token opens the entrant's seat at the table with this code. There, people have their entrants' ids. */
  | { t: "seat"; round: number; code: string; token: string }
  /** The organiser has turned down the request to join. */
  | { t: "declined" }
  | Results[keyof Results]
  | Acknowledgement<Refusal, Results[keyof Results]>;
