// The table of an online tournament, inside the tournament's page. Pages do not import each other, so the room is handed in.
import { type ComponentChildren, createContext, type FunctionComponent } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { isNoShow, remaining } from "../../../shared/table/series/score.ts";
import type { TableView } from "../../../shared/tournament/protocol.ts";
import type { SeriesTableProps } from "../../table/series.tsx";
import { tournamentTexts } from "../../texts/tournament.ts";
import { useKnown, useTournament } from "../context.ts";
import { TableTile } from "../games/table-tile.tsx";
import { inRow, progressText, roundName } from "../words.ts";

export type TableComponent = FunctionComponent<SeriesTableProps>;

export const TableContext = createContext<TableComponent>(() => null);

/**
 * The seat at which this page belongs. It is taken up while the entrant has games to play there, and kept until `leave`,
 * so that they see the last of them to its end.
 */
export function useSeat() {
  const { seat, table, you } = useKnown();
  const [taken, setTaken] = useState<string>();
  const isCalled = Boolean(seat && you && table?.code === seat.code && !table.done && remaining(table).includes(you));
  useEffect(() => {
    if (isCalled) setTaken(seat?.code);
  }, [isCalled, seat?.code]);
  return { seat: seat && (isCalled || taken === seat.code) ? seat : null, leave: () => setTaken(undefined) };
}

interface OnlineTableProps extends Pick<SeriesTableProps, "code" | "token" | "isTelevision"> {
  onLeave: () => void;
  /** What a player can look at without leaving their table. */
  sheet?: { title: string; content: ComponentChildren };
}

export function OnlineTable({ onLeave, sheet, ...table }: OnlineTableProps) {
  const words = tournamentTexts();
  const Table = useContext(TableContext);
  const { settings, status, table: own, you } = useKnown();
  const state = useTournament().state.value;
  const { round, entrant } = status;
  const listed = (state?.rounds.at(-1)?.tables.findIndex(({ code }) => code === table.code) ?? -1) + 1;
  const number = own?.code === table.code ? own.table : listed;
  const title = words.table.numbered(number);
  const hasPlace = table.token && round && (round.number > 1 || state?.standings.some(({ lost }) => lost > 0));
  const lineFor = (score: Omit<TableView, "code">) =>
    inRow(
      round && roundName(settings, round),
      !table.token && round?.kind !== "final" && title,
      progressText(score, table.token && you ? you : undefined),
      you && isNoShow(score, you) && words.table.missedRound,
      hasPlace && entrant && words.player.placeAlone(entrant.place),
    );
  const scoreFor = (score: Omit<TableView, "code">) => <TableTile number={number} table={score} />;
  const series = { title, words: words.series, lineFor, scoreFor, sheet, leave: onLeave };
  return <Table key={table.code} {...table} series={series} />;
}
