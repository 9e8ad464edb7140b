// The tournament's side of its online tables. What each table has yet to be told follows from what is stored, so a
// call that fails or is lost is simply made again.

import { isDone, progressOf } from "../../table/series/score.ts";
import type { SeriesOrder } from "../../table/series/shapes.ts";
import { hashOfToken } from "../../wire/identity.ts";
import type { SeriesScore } from "../../wire/series.ts";
import { newTableCode } from "../code.ts";
import type { Context } from "../context.ts";
import { changeTables } from "../games/tables.ts";
import { entrantById } from "../lookup.ts";
import { seatTokenOf } from "../people/secrets.ts";
import type { DrawnTable, Link, Tournament } from "../stored/shapes.ts";
import { markAway } from "./away.ts";

export const newLink = ({ random }: Context): Link => ({
  code: newTableCode(random),
  withdrawn: [],
  closing: false,
  acknowledged: 0,
  failing: false,
});

/** The same table under a new code, where it has yet to be made. */
export function movedTable(context: Context, table: DrawnTable): DrawnTable {
  const { link } = table;
  return link ? { ...table, link: { ...newLink(context), withdrawn: link.withdrawn, closing: link.closing } } : table;
}

export function abandon(tournament: Tournament, tables: DrawnTable[]): void {
  const codes = tables.flatMap(({ link }) => link?.code ?? []);
  if (codes.length > 0) tournament.abandoned = [...tournament.abandoned, ...codes];
}

/** It grows with every order, and tells which of them an answer is for. */
const countOf = ({ withdrawn, closing, close }: { withdrawn: unknown[]; closing?: boolean; close?: boolean }): number =>
  1 + withdrawn.length + Number(closing ?? close);

/** A table that has not acknowledged all its orders. */
export const isBehind = (table: DrawnTable): table is DrawnTable & { link: Link } =>
  table.link !== null && table.link.acknowledged < countOf(table.link) && !isDone(table);

export type Call = { t: "order"; code: string; order: SeriesOrder } | { t: "delete"; code: string };

export const hasCalls = ({ abandoned, rounds }: Tournament): boolean =>
  abandoned.length > 0 || (rounds.at(-1)?.tables.some(isBehind) ?? false);

/** The calls that are due, apart from those to the tables that `isBusy` names. */
export function callsOf(tournament: Tournament, isBusy: (code: string) => boolean): Call[] {
  const { rules, turnSeconds, note } = tournament.settings;
  const behind = tournament.rounds.at(-1)?.tables.filter(isBehind) ?? [];
  const orders = behind
    .filter(({ link }) => !isBusy(link.code))
    .map(({ link: { code, withdrawn, closing }, ledger: _, ...score }): Call => {
      const players = score.players.flatMap((id) => {
        const entrant = entrantById(tournament, id);
        const tokenHash = hashOfToken(code, seatTokenOf(tournament, code, id));
        return entrant ? { id, name: entrant.name, face: entrant.face ?? null, tokenHash } : [];
      });
      const settings = { rules, turnSeconds, note };
      return {
        t: "order",
        code,
        order: { owner: tournament.code, settings, players, score, withdrawn, close: closing },
      };
    });
  const unwanted = tournament.abandoned.filter((code) => !isBusy(code));
  return [...orders, ...unwanted.map((code): Call => ({ t: "delete", code }))];
}

/** False for a table that a late order has opened after its draw was undone. It is told so, and deletes itself. */
export const hasTable = ({ rounds }: Tournament, code: string): boolean =>
  rounds.some(({ tables }) => tables.some(({ link }) => link?.code === code));

/** `taken` means that the code belongs to some other table. */
export type CallResult = SeriesScore | "taken" | "failed" | "deleted";

export type TableEvent =
  { t: "answer"; call: Call; result: CallResult } | { t: "report"; code: string; score: SeriesScore };

/** A table has the last word until it is done. */
function withScore(table: DrawnTable, score: SeriesScore): DrawnTable {
  return !isDone(table) && progressOf(score) > progressOf(table) ? { ...table, ...score } : table;
}

function withAnswer(
  context: Context,
  table: DrawnTable,
  link: Link,
  order: SeriesOrder,
  result: CallResult,
): DrawnTable {
  if (countOf(order) <= link.acknowledged) return typeof result === "string" ? table : withScore(table, result);
  if (result === "taken") return movedTable(context, table);
  if (typeof result === "string") return link.failing ? table : { ...table, link: { ...link, failing: true } };
  return { ...withScore(table, result), link: { ...link, acknowledged: countOf(order), failing: false } };
}

/** Takes in what a table has said. A table of an earlier round or of an undone draw has nothing to add. */
export function hearTable(context: Context, event: TableEvent): void {
  const { tournament } = context;
  const change = (code: string, to: (table: DrawnTable, link: Link) => DrawnTable) =>
    changeTables(tournament, tournament.rounds.length, (table) => {
      if (table.link?.code !== code) return table;
      const next = to(table, table.link);
      if (!table.noShows) markAway(tournament, next.noShows ?? [], true);
      return next;
    });
  if (event.t === "report") {
    change(event.code, (table) => withScore(table, event.score));
    return;
  }
  const { call, result } = event;
  if (call.t === "order") change(call.code, (table, link) => withAnswer(context, table, link, call.order, result));
  else if (result !== "failed" && tournament.abandoned.includes(call.code)) {
    tournament.abandoned = tournament.abandoned.filter((code) => code !== call.code);
  }
}
