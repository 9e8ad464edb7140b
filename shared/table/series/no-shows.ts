// Those who do not come to a series. The table plays for them, but nothing that it wins for them counts.
import { personById } from "../../club/index.ts";
import type { GameResult } from "../../wire/series.ts";
import type { Context } from "../context.ts";
import { isOnline } from "../people/presence.ts";
import type { Table } from "../state.ts";
import type { Waits } from "../waits.ts";
import { isDone } from "./score.ts";
import type { Series } from "./shapes.ts";

/** When the table is given up, if nobody has come to it yet. */
export function givenUpAt({ series, started, again }: Table, { noShow }: Waits): number | null {
  const isEmpty = started === 0 && again.startsAt === null;
  return isEmpty && series?.awaited && !isDone(series.score) ? series.awaited.since + noShow : null;
}

export function noteArrivals(context: Context, series: Series): void {
  const { table, club, now, waits } = context;
  const { awaited, score } = series;
  if (!awaited) return;
  const ids = awaited.ids.filter((id) => {
    const person = personById(club, id);
    return !person || !isOnline(context, person);
  });
  if (ids.length < awaited.ids.length) series.awaited = { ...awaited, ids };
  else if (now >= (givenUpAt(table, waits) ?? Number.POSITIVE_INFINITY)) {
    series.score = { ...score, closed: true, noShows: ids };
  }
}

/** Adds a finished game to the score. With the first one, it is too late to come. */
export function addGame(series: Series, result: GameResult): void {
  const noShows = series.awaited?.ids.filter((id) => series.score.left[id] !== 0) ?? [];
  const score = noShows.length > 0 ? { ...series.score, noShows } : series.score;
  const absent =
    score.goal.t === "lives" ? score.players.filter((id) => score.left[id] === score.games.length + 1) : [];
  const game: GameResult = { ...result, ...(absent.length > 0 && { absent }), ...(isDone(score) && { free: true }) };
  series.score = { ...score, games: [...score.games, game] };
  delete series.awaited;
}
