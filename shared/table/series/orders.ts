// What the owner of a series can tell its table. Every order is harmless to repeat.
import { addPerson } from "../../club/index.ts";
import { TURN_SECONDS } from "../../wire/limits.ts";
import type { World } from "../context.ts";
import { newTable, type Table } from "../state.ts";
import { progressOf } from "./score.ts";
import type { SeriesOrder } from "./shapes.ts";

/** A table without a host, which knows these players and will seat nobody else. */
export function newSeriesTable(
  code: string,
  order: SeriesOrder,
  { now, random }: Pick<World, "now" | "random">,
): Table {
  const { owner, settings, players, score, withdrawn, close } = order;
  const rules = { ...settings.rules, seats: players.length };
  // Without a timer, one player could hold up everyone.
  const table = newTable(code, { ...settings, rules, turnSeconds: settings.turnSeconds || TURN_SECONDS.most }, now);
  const club = { ...table.club, locked: true };
  for (const player of players) addPerson({ club, now, random }, player);
  const series = { owner, score, withdrawn, close, acknowledged: progressOf(score), halves: [], overtime: null };
  return { ...table, club, series: { ...series, awaited: { ids: score.players, since: now } } };
}

/** Gives `table` itself back if the order holds nothing new. The table carries it out with its next event. */
export function withOrder(table: Table, { withdrawn, close }: Pick<SeriesOrder, "withdrawn" | "close">): Table {
  const { series } = table;
  if (!series) return table;
  const added = withdrawn.filter((id) => !series.withdrawn.includes(id));
  if (added.length === 0 && (series.close || !close)) return table;
  return { ...table, series: { ...series, withdrawn: [...series.withdrawn, ...added], close: series.close || close } };
}
