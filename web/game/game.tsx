import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useSession } from "../session/context.ts";
import { openHands } from "../session/show/picture.ts";
import { useRoom, useSheetOpener } from "../table/context.ts";
import { Rail } from "../table/frame/rail.tsx";
import { TopBar } from "../table/frame/top-bar.tsx";
import { castOf, halfName } from "../table/words.ts";
import { fetchMoods } from "../ui/pieces/face.tsx";
import { Board, type BoardProps } from "./board/board.tsx";
import { BigMoment } from "./moments/moments.tsx";
import { Ranks } from "./ranks.tsx";
import { Tray } from "./tray.tsx";

interface GameProps extends BoardProps {
  /** In place of the usual bars above and below the table. */
  top?: ComponentChildren;
  tray?: ComponentChildren;
  /** Help for a first-timer, in the tray's line. */
  hint?: ComponentChildren;
  /** Shown in the tray's line, to a player at a table that allows it. */
  coach?: ComponentChildren;
}

export function Game({ top, tray, hint, coach, ...board }: GameProps) {
  const { table, match, picture } = board;
  const { you, show } = useSession();
  const { isTelevision } = useRoom();
  const open = useSheetOpener();
  // Every view brings equal but new rules. These stay the same object, so that the ranks are not drawn again.
  const rules = useMemo(() => match.rules, [match.serial]);
  const title = halfName(rules, picture);
  const topBar = useMemo(() => <TopBar code={table.code} title={title} />, [title]);
  useEffect(fetchMoods, []);

  function hurry({ target }: MouseEvent) {
    // A tap on a die, the cup or a face means something else.
    if (!(target as Element).closest("button")) show.hurry();
  }

  return (
    <main
      class={picture.final ? "game in-final" : "game"}
      data-moment={picture.moment}
      style={{ "--tempo": show.tempo.value }}
    >
      {top ?? topBar}
      <Rail table={table}>
        <Ranks
          rules={rules}
          hands={openHands(picture, picture.count ? null : picture.turn)}
          onClick={isTelevision ? undefined : open("help")}
        />
      </Rail>
      {/* biome-ignore lint/a11y: hurrying is a convenience, and everything shown ends by itself or has a button */}
      <div class="playing" onClick={hurry}>
        <div class="board">
          <Board {...board} />
        </div>
        <BigMoment match={match} stake={table.stake} picture={picture} />
      </div>
      {tray ?? <Tray table={table} cast={castOf(match, you.value)} picture={picture} coach={coach} hint={hint} />}
    </main>
  );
}
