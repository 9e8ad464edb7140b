// What this browser keeps. The keys and shapes are a stored format: add to them, and migrate rather than change.

import type { Witness } from "../../shared/fair/witness.ts";
import type { Grade } from "../../shared/odds/daily/turn.ts";
import type { Refusal, Sent, Settings } from "../../shared/protocol.ts";
import type { Following } from "../../shared/tournament/following.ts";
import type { Sent as SentToTournament, Refusal as TournamentRefusal } from "../../shared/tournament/protocol.ts";
import type { Token } from "../../shared/wire/identity.ts";
import { changeEntry } from "./history-entry.ts";

/** A request for someone's place or, at a locked table, to be let in or to bring a companion. */
export type OwnRequest = { t: "claim"; id: string } | { t: "askToSit" } | { t: "bring"; name: string; ask: true };

/** What this browser has told a table, and the table does not store. */
export interface Pending {
  request?: OwnRequest;
  /** A name that was taken while watching. */
  name?: string;
}

/** A table on the server that this browser has been to. */
export interface Visit {
  code: string;
  title?: string;
  /** Who played there. */
  names: string[];
  at: number;
  /** This browser has had a seat there. */
  sat: boolean;
  watch: boolean;
  pending?: Pending;
  /** The code is a tournament's. */
  tournament?: true;
}

/** A message that waits to be delivered, with the reason if the server has refused it. */
export type Queued<Message, Refused> = Message & { refusal?: Refused };

/** A result with real dice that has yet to reach its tournament. */
export interface WaitingResult {
  key: string;
  result: SentToTournament<"result">;
}

/** What this browser remembers of a tournament. */
export interface TournamentNotes {
  /** The entrant whose name was picked from the list. */
  follows?: string;
  /** The page needs the whole state: it is a desk, or the tournament is online. */
  wantsAll?: boolean;
  /** Format 3 noted here how far the organiser had got with the key link. `unkeptKeys` does that now. */
  key?: "made" | "kept";
  /** The organiser's answers that have been read and closed, by the keys of their results. */
  answersRead?: string[];
  /** What the page last knew. `card` is the table's number, if it was opened by a card. */
  lastSeen?: { card?: number; known: Pick<Following, "you" | "settings" | "status" | "table"> };
}

/** A day's attempt at the daily five. */
export interface Attempt {
  /** A few random characters that tell its link from those of friends. */
  mark: string;
  /** For each turn so far and each of its rolls, the positions of the dice that stayed out. */
  rolls: number[][][];
  /** It was played on its own day, and counts for the run of days. */
  isInTime: boolean;
  /** Once all five are played: their grades, and how often the player got out. */
  score?: { grades: Grade[]; out: number };
}

/** The two tables that run in the page: one person against bots, and several people on one phone. */
export type LocalMode = "bots" | "phone";

export interface Saved {
  token: Token;
  /** When the token was last copied to the cookie. */
  cookieAt: number;
  name: string;
  /** From 0 to 23. */
  face: number;
  language: string;
  muted: boolean;
  noShortcuts: boolean;
  /** How long moves are shown, as a multiple of the usual time. */
  pace: number;
  alwaysRollEarly: boolean;
  shakeToRoll: boolean;
  notify: boolean;
  talkMuted: boolean;
  /** Ids of people whose talk is hidden. */
  mutedPeople: string[];
  noHints: boolean;
  /** Names of the hints that have been shown, or that the lesson has taught. */
  hintsSeen: string[];
  /** In place of the page's usual waits. No screen sets it: it is how tests and benchmarks hand theirs in. */
  waits: Record<string, number>;
  /** Likewise for tests: the dice of the tables in the page follow from it, and online rolls add no randomness. */
  seed: string;
  tables: Visit[];
  /** The rules, note and timer that this browser last chose as a host. */
  settings: Settings;
  /** Named rule sets, newest first, each as what follows the "#" of its link. */
  ruleSets: string[];
  /** Codes of tables and tournaments whose key link was made here, until the host says that they have kept it. Never the key itself. */
  unkeptKeys: string[];
  witnesses: Witness[];
  aside: { turn: string; keep: number[]; turnSixes?: boolean };
  /** The table, game and round in which this player has rolled early. */
  early: string;
  /** How far this player had followed a running game when they last looked at it. */
  lastSeen: { code: string; serial: number; round: number; knocks: number; at: number };
  /** By table code: until when requests wait quietly there, because this player has said no to one. */
  quietUntil: Record<string, number>;
  hasPlayedDaily: boolean;
  /** What the home screen says of the table with the bots, without having to read it. */
  againstBots: { isPlaying: boolean; games: number; lost: number };
  [attempt: `daily.${string}`]: Attempt;
  /** By day: the results of the daily five that friends have shared, each as what follows the "#" of its link. */
  [friends: `friends.${string}`]: string[];
  /** Games with real dice that have yet to reach the book of the table with this code. */
  [entries: `entries.${string}`]: Queued<Sent<"enter">, Refusal>[];
  /** Players who were named for the next entry in that book, and whom it does not know yet. */
  [names: `newcomers.${string}`]: string[];
  /** Oldest first, by the tournament's code. */
  [results: `results.${string}`]: Queued<WaitingResult, TournamentRefusal>[];
  [notes: `tournament.${string}`]: TournamentNotes;
  /** A local table, in the server's stored format. */
  [table: `table.${string}`]: string;
  /** A finished game of a local table, in the server's stored format. */
  [record: `record.${string}`]: string;
  /** Which tab is playing a local table. */
  [owner: `tab.${string}`]: string;
}

export const storageKey = (key: keyof Saved): string => `schocken.${key}`;

/**
 * What storage would not take. It is copied into the history entry, which outlasts a reload and is in no URL.
 * `sessionStorage` would not do, since a browser that blocks one kind of storage blocks both.
 */
const unsaved: Partial<Saved> = { ...globalThis.history?.state?.saved };

/** The state that every history entry must carry. */
export const historyState = () => ({ saved: unsaved });

export function load<Key extends keyof Saved>(key: Key): Saved[Key] | undefined {
  try {
    return unsaved[key] ?? JSON.parse(localStorage.getItem(storageKey(key)) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if the value will last only as long as this tab. */
export function save<Key extends keyof Saved>(key: Key, value: Saved[Key]): boolean {
  const wasUnsaved = key in unsaved;
  try {
    localStorage.setItem(storageKey(key), JSON.stringify(value));
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
  }
  if (wasUnsaved || key in unsaved) changeEntry(historyState());
  return !(key in unsaved);
}

export const randomBytes = (length: number): Uint8Array => crypto.getRandomValues(new Uint8Array(length));

/** Not `crypto.randomUUID`, which a page on a plain-http address does not have. */
export const randomHex = (): string =>
  Array.from(randomBytes(16), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomToken = () => randomHex() as Token;
