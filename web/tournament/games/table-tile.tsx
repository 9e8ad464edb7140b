// One table of a round at a glance: its number, how far it has got, and who has lost how often or has how many lives.
import { gamesLost, isNoShow, livesOf } from "../../../shared/table/series/score.ts";
import type { TableView } from "../../../shared/tournament/protocol.ts";
import { tournamentTexts } from "../../texts/tournament.ts";
import { Tally } from "../../ui/pieces/tally.tsx";
import { useKnown, useNames } from "../context.ts";
import { progressText } from "../words.ts";

export const Lives = ({ count }: { count: number }) => (
  <span class="lives" role="img" aria-label={tournamentTexts().table.lives(count)}>
    {"♥\ufe0e".repeat(count)}
  </span>
);

interface TableTileProps {
  number: number;
  table: Omit<TableView, "code">;
  /** It says "1/3" for one finished game of three, in place of "Game 2 of 3". */
  isBrief?: boolean;
}

export function TableTile({ number, table, isBrief }: TableTileProps) {
  const words = tournamentTexts().table;
  const nameOf = useNames();
  const { absent } = useKnown().desk;
  const brief = isBrief && !table.done && table.goal.t === "games" && `${table.games.length}/${table.goal.games}`;
  return (
    <span class={table.done ? "table-tile done" : "table-tile"}>
      <span class="tile-head">
        <b>{words.numbered(number)}</b> <small>{brief || progressText(table)}</small>
      </span>
      {table.players.map((id) => {
        const [lives, lost] = [livesOf(table, id), gamesLost(table, id)];
        const isOut = lives === 0 || id in table.left;
        const Name = isOut ? "s" : "span";
        return (
          <span key={id} class="tile-player">
            <Name dir="auto">{nameOf(id)}</Name>{" "}
            {isNoShow(table, id) ? (
              <em>{words.missed}</em>
            ) : (
              !isOut && !table.done && absent.includes(id) && <em>{words.absent}</em>
            )}
            {lives === null ? lost > 0 && <Tally count={lost} /> : !isOut && <Lives count={lives} />}
          </span>
        );
      })}
    </span>
  );
}
