// Who is told what. A socket hears at once what concerns it. Its place among the others, which moves with every
// result in the hall, waits for `tellStatus`, and the caller decides how often that is.

import type { PersonId } from "../../wire/identity.ts";
import { ABOUT_SERVER } from "../../wire/message.ts";
import { isOrganiser, type Listener } from "../context.ts";
import { questionsOf } from "../games/questions.ts";
import { TOURNAMENT_LIMITS } from "../limits.ts";
import { entrantById, entrantByToken } from "../lookup.ts";
import type { Desk, JoinRequest, TournamentNews } from "../protocol.ts";
import type { Tournament } from "../stored/shapes.ts";
import { changesBetween, type GameNews, needsWholeState } from "./changes.ts";
import {
  deskOf,
  followedEntrant,
  followedNumber,
  followedTable,
  overviewOf,
  seatCodeOf,
  seatOf,
  stateText,
  statusOf,
} from "./view.ts";

type ToldPart = "status" | "questions" | Exclude<keyof Desk, "asking">;

/** One socket that has said hello. */
export interface Recipient {
  readonly listener: Listener;
  /** Replaces `listener`, and saves it with the socket. */
  carry(listener: Listener): void;
  /** What it was last told, mostly as JSON. If this is lost, the socket only hears something twice. */
  told: Partial<Record<ToldPart, string>> & { asking?: JoinRequest[] };
  sendText(text: string): void;
  /** Runs `tell` within a moment, and before the socket is sent anything else. A large hall is told in slices. */
  inTurn(tell: () => void): void;
}

export const tell = (recipient: Recipient, news: TournamentNews | undefined): void =>
  news && recipient.sendText(JSON.stringify(news));

const getsAll = (tournament: Tournament, { all, hasFeed, tokenHash }: Listener): boolean =>
  all && (hasFeed || isOrganiser(tournament, tokenHash));

const tellState = (recipient: Recipient, tournament: Tournament): void =>
  recipient.sendText(`{"t":"state","state":${stateText(tournament)}}`);

export const welcomeOf = (tournament: Tournament, listener: Listener) =>
  ({
    t: "welcome",
    you: entrantByToken(tournament, listener.tokenHash)?.id ?? null,
    organiser: isOrganiser(tournament, listener.tokenHash),
    all: getsAll(tournament, listener),
    ...ABOUT_SERVER,
  }) as const;

/** Notes that the recipient is about to hear `value`. False if that is what it heard last. */
function isNewTo({ told }: Recipient, part: ToldPart, value: unknown): boolean {
  const json = JSON.stringify(value);
  if (told[part] === json) return false;
  told[part] = json;
  return true;
}

export function tellStatus(recipient: Recipient, tournament: Tournament, now: number): void {
  const { listener } = recipient;
  const { revision } = tournament;
  const status = statusOf(tournament, listener);
  const fetchesState = listener.all && !getsAll(tournament, listener);
  if (isNewTo(recipient, "status", [status, fetchesState && revision])) {
    tell(recipient, { t: "status", now, revision, ...status });
  }
}

function tellQuestions(recipient: Recipient, { rounds }: Tournament, hadSome = false): void {
  const questions = questionsOf(rounds, recipient.listener.tokenHash) ?? [];
  const isOwed = (hadSome || questions.length > 0) && isNewTo(recipient, "questions", questions);
  if (isOwed) tell(recipient, { t: "questions", questions });
}

/** The desk has every request to join, so that made-up ones hide no real one. True if it has yet to be sent the list. */
function owesRequests(organiser: Recipient, asking: JoinRequest[]): boolean {
  const { asking: old } = organiser.told;
  organiser.told.asking = asking;
  if (!old) return true;
  const [known, ids] = [new Set(old), new Set(asking.map(({ id }) => id))];
  const changed = asking.filter((request) => !known.has(request));
  const removed = old.map(({ id }) => id).filter((id) => !ids.has(id));
  if (changed.length + removed.length === 0) return false;
  if (asking.length <= TOURNAMENT_LIMITS.askingListed) return true;
  tell(organiser, { t: "asking", changed, removed });
  return false;
}

/** Tells the organisers what has changed on the desk, which also depends on who is connected. */
export function tellDesks(everyone: Recipient[], tournament: Tournament): void {
  const organisers = everyone.filter(({ listener }) => isOrganiser(tournament, listener.tokenHash));
  if (organisers.length === 0) return;
  const listeners = everyone.map(({ listener }) => listener);
  const { asking, ...desk } = deskOf(tournament, listeners);
  for (const organiser of organisers) {
    const parts: [string, unknown][] = Object.entries(desk).filter(([part, value]) =>
      isNewTo(organiser, part as ToldPart, value),
    );
    if (owesRequests(organiser, asking)) parts.push(["asking", asking]);
    if (parts.length > 0) tell(organiser, { t: "desk", ...Object.fromEntries(parts) });
  }
}

export function tellFollowed(recipient: Recipient, tournament: Tournament, now: number): void {
  tell(recipient, { t: "followed", table: followedTable(tournament, recipient.listener) });
  tellStatus(recipient, tournament, now);
}

/** Answers a `hello`. `everyone` includes the newcomer. */
export function greet(newcomer: Recipient, everyone: () => Recipient[], tournament: Tournament, now: number): void {
  const { listener } = newcomer;
  const welcome = welcomeOf(tournament, listener);
  tell(newcomer, welcome);
  tell(newcomer, { t: "settings", settings: tournament.settings });
  if (welcome.all) tellState(newcomer, tournament);
  tellQuestions(newcomer, tournament);
  tell(newcomer, seatOf(tournament, listener));
  if (welcome.organiser || tournament.settings.dice === "online") tellDesks(everyone(), tournament);
  tellFollowed(newcomer, tournament, now);
}

/** What the whole hall must hear without delay. */
function headlines(tournament: Tournament): string {
  const { phase, locked, held, drawAt, round } = overviewOf(tournament);
  return JSON.stringify([phase, locked, held, drawAt, round?.number, round?.playing === 0]);
}

/** Brings a socket's table up to date, with no more than the new games if that will do. True if it had changed. */
function tellTable(recipient: Recipient, before: Tournament, after: Tournament, games: GameNews[]): boolean {
  const { listener } = recipient;
  const number = followedNumber(after, listener);
  const own = games.filter(({ round, table }) => round === after.rounds.length && table === number);
  if (own.length > 0) {
    if (!getsAll(after, listener) && !isOrganiser(after, listener.tokenHash))
      for (const game of own) tell(recipient, game);
    return true;
  }
  const [was, is] = [before.rounds.at(-1), after.rounds.at(-1)];
  const drawn = is?.tables[number - 1];
  const isSameTable = was?.tables[followedNumber(before, listener) - 1] === drawn;
  const hasSameNames = (ids: PersonId[]) =>
    before.entrants === after.entrants || ids.every((id) => entrantById(before, id) === entrantById(after, id));
  if (isSameTable && (!drawn || (was?.game === is.game && hasSameNames(drawn.players)))) return false;
  const table = followedTable(after, listener);
  if (JSON.stringify(table) === JSON.stringify(followedTable(before, listener))) return false;
  tell(recipient, { t: "followed", table });
  return true;
}

/** Sends what follows from a change. Store it first, so that nobody sees what could be lost. */
export function deliver(everyone: Recipient[], before: Tournament, after: Tournament, now: number): void {
  const isWhole = needsWholeState(before, after);
  const changes = isWhole ? [] : changesBetween(before, after);
  const games = changes.filter((news) => news.t === "game");
  const [changeTexts, gameTexts] = [changes, games].map((all) => all.map((news) => JSON.stringify(news)));
  const settingsText =
    before.settings !== after.settings && JSON.stringify({ t: "settings", settings: after.settings });
  const isHeadline = headlines(before) !== headlines(after);
  function tellOne(recipient: Recipient): void {
    const { listener } = recipient;
    const [was, welcome] = [welcomeOf(before, listener), welcomeOf(after, listener)];
    if (was.you !== welcome.you || was.organiser !== welcome.organiser) tell(recipient, welcome);
    if (settingsText) recipient.sendText(settingsText);
    if (welcome.all && (isWhole || !was.all)) tellState(recipient, after);
    else
      for (const text of (welcome.all ? changeTexts : welcome.organiser && gameTexts) || []) recipient.sendText(text);
    tellQuestions(recipient, after, questionsOf(before.rounds, listener.tokenHash) !== undefined);
    const hasTableChanged = tellTable(recipient, before, after, games);
    const hasEntrantChanged = followedEntrant(before, listener) !== followedEntrant(after, listener);
    if (isHeadline || hasTableChanged || hasEntrantChanged) tellStatus(recipient, after, now);
    if (seatCodeOf(before, listener) !== seatCodeOf(after, listener)) tell(recipient, seatOf(after, listener));
  }
  for (const recipient of everyone) recipient.inTurn(() => tellOne(recipient));
  tellDesks(everyone, after);
}
