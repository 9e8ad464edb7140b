import * as v from "valibot";
import { isDay, isTimeZone } from "./book/days.ts";
import { BOOK_LIMITS } from "./book/game.ts";
import type { Score, Tonight } from "./club/state.ts";
import { LANGUAGE_TAGS, type Language } from "./languages.ts";
import { type GameView, PRESET_NAMES, RANGES, type Rules } from "./rules/index.ts";
import { KEY_MESSAGES, type KeyMade } from "./wire/host-key.ts";
import { FACES, LIMITS, REACTIONS, type Reaction, TURN_SECONDS } from "./wire/limits.ts";
import {
  type AboutServer,
  type Acknowledgement,
  type Refusal as AnyRefusal,
  type ErrorCode,
  message,
  ref,
  text,
  token,
} from "./wire/message.ts";
import { cleanName, fitsText } from "./wire/name.ts";
import { flag, hex, Level, oneOf, type RoundLine, RULE_OPTIONS, wholeNumber } from "./wire/schema.ts";
import type { SeriesScore } from "./wire/series.ts";

export type { ErrorCode, Level, RoundLine, Tonight };

const atMost = (characters: number, bytes: number) =>
  v.check(
    (typed: string) => fitsText(typed, characters, bytes),
    `must be at most ${characters} characters and ${bytes} bytes`,
  );
const name = v.pipe(text, v.transform(cleanName), atMost(LIMITS.nameCharacters, LIMITS.nameBytes));
export const face = v.optional(wholeNumber(0, FACES - 1));
const stake = v.pipe(text, v.transform(cleanName), atMost(LIMITS.stakeCharacters, LIMITS.stakeBytes));
const line = v.pipe(
  text,
  v.transform(cleanName),
  v.nonEmpty("must not be empty"),
  atMost(LIMITS.sayCharacters, LIMITS.sayBytes),
);
/** Cleaned like a name, but it keeps its line breaks. */
const note = v.pipe(
  text,
  v.transform((typed) =>
    typed
      .split(/[\n\r\u2028\u2029]/)
      .map(cleanName)
      .filter(Boolean)
      .join("\n"),
  ),
  atMost(LIMITS.noteCharacters, LIMITS.noteBytes),
);
const id = v.pipe(text, v.maxLength(64, "is too long"));
/** The id of a companion for whom the message acts. */
const as = v.optional(id);
const step = wholeNumber(0);
/** When the player tapped, by the table's clock. */
const at = v.optional(wholeNumber(0));
const keep = v.pipe(v.array(wholeNumber(0, 2), "must be a list"), v.maxLength(3, "lists too many positions"));

const title = v.pipe(text, v.transform(cleanName), atMost(BOOK_LIMITS.titleCharacters, BOOK_LIMITS.titleBytes));
const timeZone = v.optional(v.pipe(id, v.check(isTimeZone, "must be a time zone such as Europe/Berlin")));
const [fewestPlayers, mostPlayers] = BOOK_LIMITS.players;
export const entryKey = v.pipe(
  text,
  v.check(({ length }) => length >= 16 && length <= 64, "must be 16 to 64 characters"),
);
const result = {
  day: v.pipe(text, v.check(isDay, "must be a day written as YYYY-MM-DD")),
  players: v.pipe(
    v.array(
      v.object(
        {
          // With `id`, an entry that has waited still finds someone who has changed their name since.
          id: v.optional(id),
          name: v.pipe(name, v.nonEmpty("must not be empty")),
          knocks: v.optional(wholeNumber(0, BOOK_LIMITS.knocks), 0),
          shockOuts: v.optional(wholeNumber(0, BOOK_LIMITS.shockOuts), 0),
        },
        "must be an object",
      ),
      "must be a list",
    ),
    v.check(
      ({ length }) => length >= fewestPlayers && length <= mostPlayers,
      `must list ${fewestPlayers} to ${mostPlayers} people`,
    ),
  ),
  loser: name,
};

const settings = {
  preset: v.optional(oneOf(PRESET_NAMES)),
  rules: v.optional(
    v.pipe(
      v.custom<Partial<Rules>>((rules) => !Array.isArray(rules), "must be an object"),
      v.partial(v.strictObject(RULE_OPTIONS, "must be an object")),
    ),
  ),
  note: v.optional(note),
  stake: v.optional(stake),
  loserLeaves: v.optional(flag),
  turnSeconds: v.optional(
    v.pipe(
      v.number("must be a number"),
      v.check(
        (n) => n === 0 || (Number.isInteger(n) && n >= TURN_SECONDS.least && n <= TURN_SECONDS.most),
        `must be 0 or a whole number from ${TURN_SECONDS.least} to ${TURN_SECONDS.most}`,
      ),
    ),
  ),
};

/** The body of `POST /api/tables`. */
export const Settings = v.strictObject({ ...settings, timeZone, language: v.optional(oneOf(LANGUAGE_TAGS)) });
export type Settings = v.InferOutput<typeof Settings>;

/** The body of `PUT /api/me`, and the answer of `GET /api/me`. */
export const Me = v.object({ token });

export const ClientMessage = v.variant(
  "t",
  [
    message("roll", { as, step, at, keep, turnSixes: v.optional(flag), entropy: v.optional(hex(16)) }),
    message("cupDown", { as, step, at }),
    message("lift", { as, step, at }),
    message("aside", { as, step, keep }),
    message("shake", { as, step }),
    message("early", { as, round: wholeNumber(1) }),
    message("hello", {
      v: v.literal(1, "must be 1"),
      token,
      name: v.optional(name, ""),
      face,
      watch: v.optional(flag),
      television: v.optional(flag),
    }),
    message("sync", {}),
    message("sit", { wait: v.optional(flag) }),
    message("askToSit", {}),
    message("stand", { as }),
    message("rename", { as, name: v.optional(name), face }),
    message("away", { as }),
    message("back", { as }),
    message("bring", { name, face, ask: v.optional(flag) }),
    message("learning", { on: flag }),
    message("react", { reaction: oneOf(REACTIONS), to: v.optional(id) }),
    message("say", { text: line }),
    message("rounds", {}),
    message("claim", { id: v.nullable(id) }),
    // With `seat`, the answer cannot land on a request for another place that was made just before the tap.
    message("answerClaim", { id, seat: v.optional(id), approve: flag }),
    v.strictObject({ t: v.literal("configure"), ref, ...settings }),
    message("addBot", { level: Level }),
    message("remove", { id }),
    message("admit", { id }),
    message("lock", { locked: flag }),
    message("coach", { on: flag }),
    message("order", { ids: v.pipe(v.array(id, "must be a list"), v.maxLength(RANGES.seats[1], "is too long")) }),
    message("handOver", { id }),
    ...KEY_MESSAGES,
    message("wipe", {}),
    message("start", {}),
    message("again", { ready: flag }),
    message("pause", {}),
    message("resume", {}),
    message("finishTurn", {}),
    message("skip", {}),
    message("endGame", {}),
    message("title", { title, timeZone }),
    message("enter", { key: entryKey, ...result, at, unlessEntered: v.optional(flag) }),
    message("correct", { id: wholeNumber(1), ...result }),
    message("strike", { id: wholeNumber(1), struck: flag }),
    message("merge", { id, into: id }),
    message("renameGuest", { id, name: v.pipe(name, v.nonEmpty("must not be empty")) }),
    message("takeOut", { batch: v.optional(id), by: v.optional(id) }),
    message("deleteTable", {}),
  ],
  "is not a known message",
);
export type ClientMessage = v.InferOutput<typeof ClientMessage>;
export type Sent<T extends ClientMessage["t"]> = Extract<ClientMessage, { t: T }>;

/** Narrows a code, so that a client can word the refusal in its own language. */
type Reason =
  | "name"
  | "locked"
  | "removed"
  | "too_few"
  | "too_many"
  | "stand_in"
  | "provisional"
  | "not_companion"
  | "not_seated"
  | "future"
  | "same_person"
  | "book_full"
  | "allowance"
  | "keeps_name"
  | "series"
  | "no_break"
  | "have_met"
  | "just_entered"
  | "no_guest"
  | "name_taken"
  | "both_seated";

export interface Refusal extends AnyRefusal<Reason> {
  /** The key of an entry that the book has refused. */
  key?: string;
}

export interface Named {
  id: string;
  name: string;
}

export interface Seat extends Named {
  face: number;
  bot: Level | null;
  connected: boolean;
  away: boolean;
  points: number;
  chips: number;
  /** For a companion: the id of whoever brought them. */
  with?: string;
  /** A companion whom their phone may not rename. */
  keepsName?: true;
  /** They are away because they asked to be. */
  steppedOut?: true;
}

/** What the table knows of its present or last game, beyond the engine's view. */
export interface MatchView {
  /** Counts the games started here, so that a client can tell one from the next. */
  serial: number;
  /** The table's own rules may have changed since. */
  rules: Rules;
  /** Also those who have left. */
  players: (Named & { face: number; bot: Level | null })[];
  /** Those who stood up during the game. The table plays for them until they sit down again. */
  left: readonly string[];
  /** The people whose latest move was made by the table. */
  playedFor: readonly string[];
  /** What this game was played for. The table's own stake may have changed since. */
  stake: string;
  /** When pages show the latest move. It lies after `now` if the table has made several moves at once. */
  movedAt: number;
  /** Time has run out, and the table is finishing the turn. */
  overdue: boolean;
  /** From when any player may send `finishTurn`, because the connection of the player whose turn it is has closed. */
  playForAt: number | null;
  hash: string;
  chain: string;
  /** Null until the game is over. */
  seed: string | null;
}

/** Who is in for the next game, and when it starts at the latest. */
interface Again {
  ready: readonly string[];
  startsAt: number | null;
}

export interface TableView {
  code: string;
  /** The table's clock in ms: a phone's own may be wrong. */
  now: number;
  /** When the table moves for the player whose turn it is. */
  deadline: number | null;
  rules: Rules;
  turnSeconds: number;
  /** The table's own customs, in the host's words. Empty if there are none. */
  note: string;
  /** Finishes the sentence "The loser …". Empty if there is none. */
  stake: string;
  /** While someone waits, the loser of a game gives up the seat and joins the end of the queue. */
  loserLeaves: boolean;
  /** All settings as the host left them, if a stand-in has changed any since. `configure` takes them as they are. */
  hostSettings: Pick<TableView, "rules" | "turnSeconds" | "note" | "stake" | "loserLeaves"> | null;
  /** Why the book could not take the next online game. */
  bookProblem: "full" | "unreadable" | null;
  title: string | null;
  /** Evenings end at 05:00 there. */
  timeZone: string;
  /** Goes up with every change to the book's games, and is 0 while it has none. */
  bookRevision: number;
  /** Who acts as host now. */
  host: string | null;
  hostName: string | null;
  /** `host` only stands in. */
  standIn: boolean;
  /** The host for whom `host` stands in. */
  absentHost: Named | null;
  /** Who will stand in, and when, if nothing changes. */
  nextStandIn: (Named & { at: number }) | null;
  /** The table has a title, or a game that was entered or imported. */
  club: boolean;
  /** These two leave out whoever is removed. Everyone else is a stranger. */
  members: string[];
  guests: string[];
  /** Those whom the lock lets in. Empty while the table is not locked. */
  passLock: string[];
  /** Until then the host is provisional. */
  provisionalUntil: number | null;
  hasHostKey: boolean;
  seats: Seat[];
  /** The seated who are in the lesson. */
  learning: string[];
  watchers: number;
  /** A finished game stays until the next starts. */
  game: GameView | null;
  match: MatchView | null;
  /** Games finished here, which is also the number of the latest record. */
  games: number;
  locked: boolean;
  paused: boolean;
  /** Who asked for the break. */
  pausedBy: string | null;
  again: Again;
  coach: boolean;
  waiting: Named[];
  removed: Named[];
  /** Those who were removed or had their seat freed, and by whom, until they are let in or sit down again. */
  unseated: (Named & { by: string })[];
  /** The first who ask to be let in at a locked table. The host answers with `admit` or `remove`. */
  asking: (Named & { with?: string })[];
  /** `id` asks for the place of `seat`, and `approver` is asked. That is null while nobody who may decide is connected.
   * `others` may decide too. With `opensSoon`, nobody may yet, but the place is not guarded and its holder has just left. */
  claims: (Named & { seat: string; approver: string | null; others?: string[]; opensSoon?: true })[];
  /** Everyone who has finished a game here since the slate was wiped. */
  slate: (Named & Score & { face: number; bot: Level | null; tonight: Tonight })[];
  /** Those who have played but have no line on the slate, after a wipe or an import. Their places can be claimed. */
  offSlate: Named[];
  /** Only at a table with fixed players and rules. `again.startsAt` then also counts down to its first game. */
  series?: SeriesScore & { done: boolean; breakEndsAt: number | null };
}

export type Relayed =
  | { t: "aside"; player: string; step: number; keep: number[] }
  | { t: "shake"; player: string; step: number }
  | { t: "early"; player: string; round: number }
  | { t: "react"; player: string; reaction: Reaction; to?: string }
  | { t: "say"; player: string; text: string };

/** By the kind of message, what it produces for its sender alone. */
export interface Results {
  /** The entry with this key is in the book, as game `id`. */
  enter: { t: "entered"; key: string; id: number };
  /** The table keeps nothing but the key's hash. */
  hostKey: KeyMade;
}

export type ServerMessage =
  /** `moved`: this token's place has gone to another. A `claim` for `mayTakeBack` needs no approval. */
  | ({ t: "welcome"; you: string; moved?: true; mayTakeBack?: Named } & AboutServer)
  /** Your claim, or your request to be let in, was turned down or has lapsed. */
  | { t: "declined" }
  | ({ t: "table" } & TableView)
  | { t: "rounds"; rounds: readonly RoundLine[] }
  | Results[keyof Results]
  | Acknowledgement<Refusal, Results[keyof Results]>
  | Relayed;

/** The answer of `GET /api/tables/:code`. */
export interface TableSummary {
  code: string;
  seated: number;
  seats: number;
  playing: boolean;
  locked?: true;
  /** The name under which the table knows the token that came with the request. */
  knownAs?: string;
  title: string | null;
  /** The name of whoever acts as host. */
  hostName: string | null;
  /** The seated, in order. */
  names: string[];
  /** Their faces, in the same order. */
  faces: number[];
  stake: string;
  /** The language of the link's preview, if the table was opened with one. */
  language: Language | null;
  /** People whom the table knows, who are not connected and whose places can be claimed. */
  absent: Named[];
  /** All people whom the table knows. */
  people: (Named & { removed?: true })[];
  /** For a token that the table knows: whether the game waits for them or for one of their companions. */
  yourTurn?: boolean;
  /** For a token that the table knows: the names of those who are connected. */
  present?: string[];
}
