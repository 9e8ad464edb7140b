// The strip under the top bar, where notices, bubbles and the ranks have their place. It lies in the flow and covers nothing.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { TableView } from "../../../shared/protocol.ts";
import { useSession } from "../../session/context.ts";
import { playsIn } from "../../session/state.ts";
import type { Line } from "../../session/talk.ts";
import { Face } from "../../ui/pieces/face.tsx";
import { useRoom } from "../context.ts";
import { Notices } from "../notices/notices.tsx";
import { Name } from "../seats/name.tsx";
import { SeriesLine } from "../series.tsx";
import { useLayout } from "./layout.tsx";
import { lineText } from "./talk.tsx";

/** Lines of up to this many letters, such as the reactions, stand side by side. A longer one needs the whole rail. */
const SHORT_LINE = 10;

const isShort = (line: Line): boolean => lineText(line).length <= SHORT_LINE;

/** What has just been said, as much of it as there is room for. The rest can be read back. */
function Bubbles({ table }: { table: TableView }) {
  const { talk, isPlaying } = useSession();
  const sideBySide = useLayout() === "upright" ? 3 : 2;
  // A player's reactions fly across the game's table instead.
  const isOnTable = (line: Line) => "reaction" in line && isPlaying.value && playsIn(table, line.player);
  const newest = talk.bubbles.value.filter((line) => !isOnTable(line)).slice(isPlaying.value ? -1 : -sideBySide);
  const lines = newest.every(isShort) ? newest : newest.slice(-1);
  return lines.length === 0 ? null : (
    <div class="bubbles">
      {lines.map((line) => {
        const seat = table.seats.find(({ id }) => id === line.player);
        return (
          <p class={isShort(line) ? "bubble short" : "bubble"} key={line.number}>
            {seat && <Face face={seat.face} />}
            <span>
              <Name name={line.name} /> <bdi>{lineText(line)}</bdi>
            </span>
          </p>
        );
      })}
    </div>
  );
}

/** On a phone a notice takes the place of the bubbles and of its `children` while it lasts. */
export function Rail({ table, children }: { table: TableView; children?: ComponentChildren }) {
  const { sheet } = useRoom();
  // A sheet shows the notices itself. Neither they nor the bubbles change with each step of the game around them.
  const voices = useMemo(
    () => (
      <>
        {!sheet.value && <Notices table={table} />}
        <Bubbles table={table} />
      </>
    ),
    [table, sheet.value],
  );
  return (
    <div class="rail">
      {voices}
      {children}
      <SeriesLine table={table} />
    </div>
  );
}
