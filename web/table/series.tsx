// A table with fixed players, which another page shows inside itself. That page says what the series is for.

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { TableView } from "../../shared/protocol.ts";
import { remaining } from "../../shared/table/series/score.ts";
import { useDevice } from "../browser/device.ts";
import { useSession } from "../session/context.ts";
import { t } from "../texts/index.ts";
import { listOf } from "../texts/names.ts";
import { Button, type ButtonProps } from "../ui/controls/button.tsx";
import { useTimer } from "../ui/timer.ts";
import { useRoom, useSheetOpener } from "./context.ts";
import { useSecondsUntil } from "./countdown.tsx";
import { SendButton } from "./send-button.tsx";

type Score = NonNullable<TableView["series"]>;

export interface Series {
  title: string;
  words: Record<"back" | "leave" | "notBegun" | "done" | "out" | "ready", string> & { waitsFor(names: string): string };
  /** One line on where the series stands. */
  lineFor(score: Score): string;
  /** Who stands how, for the column beside the table. */
  scoreFor(score: Score): ComponentChildren;
  /** What a player can look at without leaving. A watcher has none, and goes back instead. */
  sheet?: { title: string; content: ComponentChildren };
  leave(): void;
}

export interface SeriesTableProps {
  code: string;
  /** It opens one seat. Without it the page watches. */
  token?: string;
  isTelevision?: boolean;
  series: Series;
}

/** Undefined at an ordinary table. */
export const SeriesContext = createContext<Series | undefined>(undefined);

export const useSeries = (): Series | undefined => useContext(SeriesContext);

/** The score must not give away the end of a game that is still being shown. */
function shownScore({ games: shown }: TableView, score: Score): Score {
  const games = score.games.slice(0, shown);
  return { ...score, games, done: score.done && games.length === score.games.length };
}

export function SeriesLine({ table }: { table: TableView }) {
  const series = useSeries();
  return series && table.series ? <p class="series-line">{series.lineFor(shownScore(table, table.series))}</p> : null;
}

export function SeriesScore({ table }: { table: TableView }) {
  const series = useSeries();
  return series && table.series ? <div>{series.scoreFor(shownScore(table, table.series))}</div> : null;
}

export const SeriesSheet = () => useSeries()?.sheet?.content ?? null;

/** The way to the page around the table. */
export function SeriesButton(button: Pick<ButtonProps, "look" | "class">) {
  const series = useSeries();
  const open = useSheetOpener();
  if (!series) return null;
  return (
    <Button {...button} onClick={series.sheet ? open("series") : series.leave}>
      {series.sheet?.title ?? series.words.back}
    </Button>
  );
}

/** Between games. Once nothing is left to play here, it shows the result for a moment and leaves. */
export function NextInSeries({ table, score, series }: { table: TableView; score: Score; series: Series }) {
  const { words, leave } = series;
  const { id, ownSeat } = useSession();
  const { isTelevision, sheet } = useRoom();
  const { lastResult } = useDevice().waits;
  const seconds = useSecondsUntil(table.again.startsAt);
  const isOwn = (player: string) => player === id.value;
  const isOver = score.done || (score.players.some(isOwn) && !remaining(score).some(isOwn));
  // Someone who has opened the replay may finish it.
  const leaves = isOver && sheet.value === null;
  useTimer(leaves && lastResult, leave, [leaves]);

  if (isOver) {
    return (
      <>
        <p role="status">{score.done ? words.done : words.out}</p>
        {!isTelevision && (
          <Button look="main" onClick={leave}>
            {words.leave}
          </Button>
        )}
      </>
    );
  }
  const missing = table.seats.filter(({ connected }) => !connected).map(({ name }) => name);
  const isReady = table.again.ready.some(isOwn);
  return (
    <>
      <p aria-live="polite">
        {seconds === null ? words.notBegun : !table.game && missing.length > 0 && words.waitsFor(listOf(missing))}{" "}
        <b role="timer">{seconds !== null && t().game.startsIn(seconds)}</b>
      </p>
      {ownSeat.value && table.game && (
        <SendButton look={isReady ? "calm" : "main"} message={{ t: "again", ready: !isReady }}>
          {isReady ? t().game.notYet : words.ready}
        </SendButton>
      )}
    </>
  );
}
