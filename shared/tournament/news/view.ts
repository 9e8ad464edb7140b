// What others may see of a tournament.

import { isDone } from "../../table/series/score.ts";
import type { PersonId } from "../../wire/identity.ts";
import type { Listener } from "../context.ts";
import { disputesIn } from "../games/questions.ts";
import { entrantById, entrantByToken, oncePer, tableNumberOf } from "../lookup.ts";
import { isBehind } from "../online/calls.ts";
import { faceOf } from "../people/faces.ts";
import { seatTokenOf } from "../people/secrets.ts";
import type {
  Desk,
  EntrantView,
  FollowedTable,
  JoinRequest,
  Status,
  TableView,
  TournamentNews,
  TournamentState,
} from "../protocol.ts";
import { activeIds, phaseOf, stillIn } from "../score/progress.ts";
import { standingsOf } from "../score/standings.ts";
import type { DrawnTable, Entrant, Tournament } from "../stored/shapes.ts";

export const entrantView = ({ key: _, ...entrant }: Entrant): EntrantView => entrant;

const codeOf = (table: DrawnTable | undefined): string | null => (table?.link?.acknowledged ? table.link.code : null);

export function tableView(table: DrawnTable): TableView {
  const { link: _link, ledger: _ledger, ...score } = table;
  return { ...score, done: isDone(table), code: codeOf(table) };
}

const standings = oncePer((tournament: Tournament) => standingsOf(tournament));
const standingsById = oncePer(
  (tournament: Tournament) => new Map(standings(tournament).map((line) => [line.id, line])),
);
const contenders = oncePer((tournament: Tournament) => new Set(stillIn(tournament)));

export function stateOf(tournament: Tournament): TournamentState {
  const { code, settings, revision, locked, held, drawAt, undone, entrants, rounds } = tournament;
  return {
    code,
    settings,
    revision,
    phase: phaseOf(tournament),
    locked,
    held,
    drawAt,
    undone,
    entrants: entrants.map(entrantView),
    rounds: rounds.map((round) => ({ ...round, tables: round.tables.map(tableView) })),
    standings: standings(tournament),
  };
}

const texts = new WeakMap<Tournament["settings"], { revision: number; text: string }>();

/** The state as JSON. A hall asks for the same revision a thousand times, so it is built once. */
export function stateText(tournament: Tournament): string {
  const { settings, revision } = tournament;
  const known = texts.get(settings);
  if (known?.revision === revision) return known.text;
  const text = JSON.stringify(stateOf(tournament));
  texts.set(settings, { revision, text });
  return text;
}

/** The part of the status that is the same for everyone. */
export const overviewOf = oncePer((tournament: Tournament): Omit<Status, "entrant" | "asking"> => {
  const { locked, held, drawAt, rounds } = tournament;
  const phase = phaseOf(tournament);
  const present = rounds.at(-1);
  const round = present && {
    number: rounds.length,
    kind: present.kind,
    startedAt: present.startedAt,
    tables: present.tables.length,
    playing: present.tables.filter((table) => !isDone(table)).length,
  };
  const winners = (phase === "over" ? standings(tournament).slice(0, 3) : []).flatMap(({ id, place }) => {
    const entrant = entrantById(tournament, id);
    return entrant ? { id, name: entrant.name, face: faceOf(entrant), place } : [];
  });
  return { phase, locked, held, drawAt, entrants: activeIds(tournament).length, round: round ?? null, winners };
});

export const followedEntrant = (tournament: Tournament, { entrant, tokenHash }: Listener): Entrant | undefined =>
  entrant ? entrantById(tournament, entrant) : entrantByToken(tournament, tokenHash);

export function statusOf(tournament: Tournament, listener: Listener): Status {
  const entrant = followedEntrant(tournament, listener);
  const standing = entrant && standingsById(tournament).get(entrant.id);
  return {
    ...overviewOf(tournament),
    asking: listener.asking?.id ?? null,
    entrant: standing ? { ...entrantView(entrant), ...standing, out: !contenders(tournament).has(entrant.id) } : null,
  };
}

/** The number of the table that a socket follows in the present round, or 0. */
export const followedNumber = (tournament: Tournament, listener: Listener): number =>
  listener.table ?? tableNumberOf(tournament, followedEntrant(tournament, listener)?.id) ?? 0;

export function followedTable(tournament: Tournament, listener: Listener): FollowedTable | null {
  const present = tournament.rounds.at(-1);
  const number = followedNumber(tournament, listener);
  const table = present?.tables[number - 1];
  if (!present || !table) return null;
  const names = Object.fromEntries(table.players.map((id) => [id, entrantById(tournament, id)?.name ?? ""]));
  const { kind, game } = present;
  return { ...tableView(table), round: tournament.rounds.length, table: number, kind, game, names };
}

/** The code of the online table at which the socket's own entrant sits. */
export function seatCodeOf(tournament: Tournament, { tokenHash }: Listener): string | null {
  const entrant = entrantByToken(tournament, tokenHash);
  if (!entrant || entrant.withdrawn) return null;
  return codeOf(tournament.rounds.at(-1)?.tables[(tableNumberOf(tournament, entrant.id) ?? 0) - 1]);
}

export function seatOf(tournament: Tournament, listener: Listener): TournamentNews | undefined {
  const code = seatCodeOf(tournament, listener);
  const id = entrantByToken(tournament, listener.tokenHash)?.id;
  if (code && id) return { t: "seat", round: tournament.rounds.length, code, token: seatTokenOf(tournament, code, id) };
}

function absentOf(tournament: Tournament, listeners: Listener[]): PersonId[] {
  if (tournament.settings.dice === "real") return [];
  const present = new Set(listeners.map(({ tokenHash }) => entrantByToken(tournament, tokenHash)?.id));
  return [...contenders(tournament)].filter((id) => !present.has(id));
}

const requestView = oncePer(({ id, name, team }: JoinRequest): JoinRequest => ({ id, name, team }));

/** A request that has not changed is the same object each time. */
export function deskOf(tournament: Tournament, listeners: Listener[]): Desk {
  const requests = listeners
    .flatMap(({ tokenHash, asking }) => (asking && !entrantByToken(tournament, tokenHash) ? asking : []))
    .sort((a, b) => a.at - b.at);
  const tables = tournament.rounds.at(-1)?.tables ?? [];
  return {
    disputes: disputesIn(tournament.rounds),
    asking: Array.from(new Map(requests.map((request) => [request.id, request])).values(), requestView),
    unreachable: tables.flatMap((table, at) => (isBehind(table) && table.link.failing ? at + 1 : [])),
    absent: absentOf(tournament, listeners),
    hasHostKey: tournament.hostKey !== null,
  };
}
